// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/libraries.h"

#include <string>

#include "tests/support/expect.h"
#include "tic-tac-toe/players.h"

namespace tests::noughts {

using tictactoe::Library;

constexpr int kSeeds[] = {0, 1, 42, -7, 123456789, 2147483647, -2147483647 - 1};

// The first 700 squares that a seed draws, which outlast the Twister's state.
std::string draws(Library library, int seed, int count = 700) {
  tictactoe::RandomPlayer x(seed, library);
  std::string squares;
  while (count-- > 0) squares += cat(x.choose({}));
  return squares;
}

// `program SEED` prints the real library's draws.
void expect_draws(Library library, const Sandbox& box,
                  const std::string& program) {
  for (const int seed : kSeeds)
    expect(box, cat(program, ' ', seed), draws(library, seed));
}

TEST_SUITE("tictactoe") {
  TEST_CASE("--rand glibc draws as this glibc does" *
            doctest::skip(!kHasGlibc)) {
    for (const int seed : kSeeds) {
      const std::string real = draws(Library::kNative, seed);
      CHECK_EQ(draws(Library::kGlibc, seed), real);
    }
  }

  TEST_CASE("--rand python draws as Python does" *
            doctest::skip(!has("python3"))) {
    expect_draws(
        Library::kPython, Sandbox(),
        "python3 -c 'import random, sys; random.seed(int(sys.argv[1])); "
        "print(*(int(9 * random.random()) for _ in range(700)), sep=\"\", "
        "end=\"\")'");
  }

  TEST_CASE("--rand musl draws as musl does" *
            doctest::skip(!has("musl-gcc"))) {
    const Sandbox box;
    box.write("a.c",
              "#include <stdio.h>\n#include <stdlib.h>\n"
              "int main(int argc, char** argv) { srand(atoi(argv[1]));\n"
              "  for (int i = 0; i < 700; ++i) putchar('0' + (int)(9.0 * "
              "rand() / RAND_MAX)); }\n");
    REQUIRE_EQ(box.run("musl-gcc -static a.c").exit, 0);
    expect_draws(Library::kMusl, box, "./a.out");
  }

  TEST_CASE("the other two give their well-known numbers for seed 1") {
    std::string macos;
    for (const double n :
         {16807, 282475249, 1622650073, 984943658, 1144108930, 470211272}) {
      macos += cat(static_cast<int>(9 * n / 2147483647));
    }
    CHECK_EQ(draws(Library::kMacos, 1, 6), macos);
    CHECK_EQ(draws(Library::kMacos, 0), draws(Library::kMacos, 123459876));
    std::string msvc;
    for (const int n : {41, 18467, 6334, 26500, 19169, 15724, 11478, 29358})
      msvc += cat(9 * n / 32767);
    CHECK_EQ(draws(Library::kMsvc, 1, 8), msvc);
  }

  TEST_CASE("a seed's check takes any library unless one is named") {
    const Sandbox box;
    for (const char* name : {"glibc", "macos", "musl", "msvc", "python"}) {
      expect(box,
             cat("tictactoe 12345 --rand ", name, " >", name,
                 "; tictactoe 12345 --strict --check ", name),
             cat(name, "\tok\n"));
    }
    expect(box, "tictactoe 12345 --rand msvc --check msvc python | cut -d: -f1",
           "msvc\tok\npython\twrong\tseed\n");
    // Bad play comes first, though X strays from the seed before it.
    box.write("bad", "--- --- --x\n--- --- -ox\n");
    expect(box, "tictactoe 42 --rand glibc --check bad | cut -d: -f1",
           "bad\twrong\tmove 2\n");
    expect_error("tictactoe --rand musl --moves", "SEED");
  }
}

}  // namespace tests::noughts
