// Copyright 2026 The ai-course-solvers contributors.
#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <utility>

#include "common/tools/generate.h"
#include "tests/support/expect.h"

namespace tests::shared {

// macOS refuses this limit, and a sanitizer cannot start under it.
constexpr char kLittleMemory[] = "ulimit -v 262144 && ";

void expect_refusals_of_huge_input(const std::string& limit) {
  for (const char* name : {"sudoku", "kenken"}) {
    expect_error(cat(limit, name, " /dev/zero"), "1 MiB");
    expect_error(cat(limit, "yes 1 2>/dev/null | ", name, " -"), "1 MiB");
  }
  for (const char* name : {"sudoku", "kenken", "puzzle8"}) {
    expect_error(cat(limit, name, " --batch /dev/zero"), "not UTF-8");
    expect(cat(limit, "head -c 9000000 /dev/zero | tr '\\0' 1 | ", name,
               " --batch -"),
           "error: line 1: the line is longer than the limit of 64 KiB\n", 2);
  }
}

TEST_SUITE("common") {
  TEST_CASE("a command that hangs fails its test, and is stopped") {
    CHECK_THROWS_AS(Sandbox(1).run("sleep 600 | cat"), std::runtime_error);
  }

  TEST_CASE("a program says when it is waiting for the keyboard") {
    for (const char* command : {"kenken", "sudoku -"}) {
      const int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
      REQUIRE(
          (keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0));
      const int terminal = open(ptsname(keyboard), O_RDWR | O_NOCTTY);
      REQUIRE_EQ(write(keyboard, "\4", 1), 1);  // Ctrl-D
      CHECK(contains(run(cat(command, " <", ptsname(keyboard))).err,
                     "waiting for a puzzle"));
      CHECK_FALSE(contains(run(command).err, "waiting"));
      close(terminal);
      close(keyboard);
    }
  }

  TEST_CASE("a board may be typed as bare numbers") {
    for (const char* words :
         {"1 4 2 3 0 5 6 7 8", "1, 4, 2, 3, _, 5, 6, 7, 8 tilesout",
          "1 4 2 3 0 5 6 7 8 0 1 2 3 4 5 6 7 8 tilesout",
          "142305678 0 1 2 3 4 5 6 7 8", "1 4 2 3 0 5 6 7 8 012345678",
          "1 5 2 3 4 0 6 7 8 9 10 11 12 13 14 15"}) {
      expect(cat("puzzle8 ", words), "[1, 0]\n");
    }
    expect_error("puzzle8 1", "has 1 tile;");
    expect_error("puzzle8 1 4 2 3 0 5 6 7", "has 8 tiles;");
    expect_error("puzzle8 1 4 2 3 0 5 6 7 8 9", "has 10 tiles;");
    expect_error("puzzle8 142305678 012345678 tilesout more", "'more'");
  }

  TEST_CASE(
      "every program has --help and --version, and refuses unknown options") {
    for (const char* name :
         {"tictactoe", "nim", "puzzle8", "kenken", "sudoku"}) {
      const Result help = run(cat(name, " --help"));
      CHECK_EQ(help.exit, 0);
      CHECK(common::starts_with(help.out, cat("Usage: ", name)));
      CHECK(contains(help.out, "Examples:"));
      expect(cat(name, " --version"), cat(name, " 7.0\n"));
      expect_error(cat(name, " --frobnicate"),
                   cat(name, ": unknown option '--frobnicate'"));
    }
    expect_error("nim 1 --agent", "--agent");
    expect_error("nim 1 --agent best", "'best'");
    expect_error("sudoku --batch - --jobs 0", "--jobs");
    expect_error("sudoku missing.txt", "sudoku: missing.txt: ");
  }

  TEST_CASE("a bad value is refused even where the run has no use for it") {
    for (const char* command :
         {"nim 1 --agent bad --agent nimsum",
          "nim 1 --agent nimsum --explain --depth bad",
          "tictactoe --board ---/---/--- --rand bad",
          "puzzle8 021345678 --max-nodes bad --check none",
          "kenken none --svg --inference bad",
          "sudoku none --form bad --check none", "sudoku none --why bad",
          "sudoku --generate 0 --needs ac3,bad"})
      expect_error(command, "is 'bad'");
  }

  TEST_CASE("two things that do not go together get a command that works") {
    for (const char* command :
         {"tictactoe 42 --play", "tictactoe 42 --moves",
          "sudoku --generate 1 --svg", "kenken --generate 1 --svg",
          "puzzle8 --generate 1 --explain"}) {
      const std::string error = run(command).err;
      INFO(error);
      CHECK_EQ(run(error.substr(error.rfind(": ") + 2)).exit, 0);
    }
  }

  TEST_CASE("answers stream, and a reader that has gone ends the program") {
    // Each would take minutes to finish, or would wait for ever.
    for (const char* command :
         {"sudoku --generate 1000000 --needs hidden",
          "kenken --generate 1000000 --size 9",
          "nim 90 85 80 --explain --depth 9 2>&1 >/dev/null",
          "yes 142305678 | puzzle8 --batch - --jobs 2"}) {
      const Sandbox box;
      CHECK_EQ(box.run(cat("{ ", command, "; echo $? >exit; } | sed 1q")).err,
               "");
      CHECK_EQ(box.read("exit"), cat(128 + SIGPIPE, '\n'));
    }
    expect(
        "trap '' PIPE; sudoku --generate 1000000 2>err | sed 1q >out; cat err",
        "");
    expect(
        "echo '(4,2)' >first; mkfifo second; nim 2 3 5 --check first second | "
        "{ read line; echo $line; cat first >second; cat; }",
        "first ok\nsecond\tok\n");
  }

  TEST_CASE("the deepest searches of Nim fit in the usual stack") {
    expect("nim 14140; nim 10000 7; nim 5000 --agent minimax",
           "(14140,0)\n(9993,0)\n(5000,0)\n");
  }

  TEST_CASE("no other input overflows a stack of 128 KB") {
    for (const char* command :
         {"tictactoe 1", "echo 9:y5s,a405 | kenken -",
          "yes 9:y5s,a405 | sed 4q | kenken --batch - --jobs 2",
          "printf '%081d' 0 | sudoku - --count 1000",
          "sudoku --generate 2000 | sudoku --batch - --jobs 2",
          "puzzle8 867254301 tilesout",
          "puzzle8 15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0"}) {
      INFO(std::string(command));
      CHECK_EQ(run(cat("ulimit -s 128; { ", command, "; } >out")).exit, 0);
    }
  }

  TEST_CASE("endless input is refused") { expect_refusals_of_huge_input(""); }

  TEST_CASE("endless input needs little memory" *
            doctest::skip(run(cat(kLittleMemory, "nim 1")).exit != 0)) {
    expect_refusals_of_huge_input(kLittleMemory);
  }

  TEST_CASE(
      "a batch goes on after a long line, and answers before its input ends") {
    const Sandbox box;
    box.write("in", std::string(70000, '1') + "\r142305678\r");
    expect(
        box, "puzzle8 --batch in",
        "error: line 1: the line is longer than the limit of 64 KiB\n[1, 0]\n",
        2);
    expect(
        "mkfifo back; { echo 142305678; read answer <back; echo \"$answer\" "
        ">seen; } |"
        " puzzle8 --batch - >back; cat seen",
        "[1, 0]\n");
  }

  TEST_CASE(
      "--check goes on past unreadable files, and is safe in a spreadsheet") {
    const Sandbox box;
    box.write("huge", std::string((1 << 20) + 1, ' '));
    box.write("binary",
              "\x7F"
              "ELF\x02\x01");
    box.write("=sum", "(4,2)");
    box.write("a\tb", "(4,2)");
    expect(box,
           "nim 2 3 5 --check missing huge binary . =sum 'a\tb' >out; echo $?; "
           "cut -f1,2 out",
           "1\nmissing\tunreadable\nhuge\tunreadable\nbinary\tunreadable\n."
           "\tunreadable\n"
           "./=sum\tok\na\\tb\tok\n");
  }

  TEST_CASE("a seed gives the same problems on every platform") {
    const std::pair<const char*, uint64_t> prints[] = {
        {"puzzle8 --generate 20 --depth 12", 1848235933272651893U},
        {"kenken --generate 20 --size 6", 10509553125980640998U},
        {"sudoku --generate 20", 16240416788264189868U}};
    for (const auto& [command, print] : prints) {
      const std::string out = run(command).out;
      CHECK_EQ(common::fingerprint(out), print);
      CHECK_EQ(run(cat(command, " --seed 1")).out, out);
      CHECK_NE(run(cat(command, " --seed 2")).out, out);
    }
  }
}

}  // namespace tests::shared
