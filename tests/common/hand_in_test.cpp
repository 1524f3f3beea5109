// Copyright 2026 The ai-course-solvers contributors.
// What holds for all five hand-in files. Each program's own suite compares its
// hand-in with it.
#include "tests/support/hand_in.h"

#include <string>

namespace tests::hand_in {

// NOLINTBEGIN(whitespace/indent_namespace)
constexpr const char* kNames[] = {"tictactoe", "nim", "puzzle8", "kenken",
                                  "sudoku"};
// NOLINTEND

// The hand-in's path, as the shell needs it.
std::string source_of(const char* name) {
  return cat("\"$ROOT\"/*/hand-in/", name, ".cpp");
}

TEST_SUITE("common") {
  TEST_CASE("each hand-in stands alone, and ends with its main") {
    for (const char* name : kNames) {
      INFO(name);
      const std::string text = run("cat " + source_of(name)).out;
      CHECK(contains(text, "\n// To build it: g++ -std=c++"));
      CHECK_FALSE(contains(text, "#include \""));
      CHECK_FALSE(contains(text, ".h>"));
      CHECK_FALSE(contains(text, "__builtin"));
      const size_t main_at = text.find("\nint main(");
      REQUIRE_NE(main_at, std::string::npos);
      CHECK_EQ(text.find("\n}\n", main_at), text.size() - 3);
      // Otherwise the suites would compare a full program with itself.
      CHECK(contains(run(by_hand_in(cat("command -v ", name))).out,
                     cat("/homework/", name)));
    }
  }

  TEST_CASE("--help gives the usage line at the top of the file") {
    for (const char* name : kNames) {
      expect(by_hand_in(cat(name, " --help")),
             "Usage: " + run("sed -n '2s|// ||p' " + source_of(name)).out);
    }
  }

  TEST_CASE("under C++98, a hand-in's first error names the flag [long]" *
            doctest::skip(!has("g++"))) {
    for (const char* name : kNames) {
      const Result result =
          run(cat("g++ -std=c++98 -fsyntax-only ", source_of(name),
                  " 2>&1 | grep 'error: ' | sed 1q"));
      INFO(name, ": ", result.out);
      CHECK(contains(result.out, "Add the flag -std=c++1"));
    }
  }

  TEST_CASE(
      "a user's program builds with the manual's link line, for all five "
      "[long]") {
    for (const char* name : kNames) {
      expect(cat("\"$BUILT/interface/", name, '"'), "");
    }
  }
}

}  // namespace tests::hand_in
