// Copyright 2026 The ai-course-solvers contributors.
// The files of `make hand-in`, beside the full programs.
#include <algorithm>
#include <string>
#include <utility>

#include "common/tools/random.h"
#include "tests/support/expect.h"

namespace tests::shared {

// `script` runs programs, and shows their exit codes and the files they write.
void expect_same_from_hand_in(const std::string& script) {
  const Result full = run(script);
  const Result plain = run("PATH=\"$BUILT/hand-in:$PATH\"; " + script);
  INFO(script);
  REQUIRE_GT(full.out.size(), 200);
  CHECK_EQ(plain.out, full.out);
}

TEST_SUITE("common") {
  TEST_CASE("each hand-in file is short, and ends with its main") {
    const std::pair<const char*, int> limits[] = {{"tictactoe", 300},
                                                  {"nim", 400},
                                                  {"puzzle8", 400},
                                                  {"kenken", 550},
                                                  {"sudoku", 550}};
    for (const auto& [name, limit] : limits) {
      const std::string text =
          run(cat("cat \"$BUILT/hand-in/", name, ".cpp\"")).out;
      CHECK_LE(std::count(text.begin(), text.end(), '\n'), limit);
      CHECK(contains(text, cat("g++ -std=c++17 ", name, ".cpp")));
      CHECK_GT(text.find("int main("), text.size() - 120);
      CHECK_FALSE(contains(text, "#include \""));
    }
  }

  TEST_CASE("the hand-in games play as the full programs do") {
    expect_same_from_hand_in(
        "for seed in 42 0 -7 2147483647 1 2 3 4 5 6 7 8; do tictactoe $seed; "
        "echo $?; cat tictactoe.txt; done");
    expect_same_from_hand_in(
        "n='0 1 2 3 5'; for a in $n; do for b in $n; do for c in $n; do "
        "nim $a $b $c; echo $?; done; done; done; nim '(2,3,5)'; nim 9 10 12");
  }

  TEST_CASE("the hand-in puzzle8 finds the same paths") {
    common::Random random(1);
    std::string script = "puzzle8 142305678 tilesout; puzzle8 012345678; ";
    std::string initial = "012345678";
    std::string goal = initial;
    for (int trial = 0; trial < 30; ++trial) {
      random.shuffle(&initial);
      random.shuffle(&goal);
      script += cat("puzzle8 '[", common::join(initial, ", "), "]' ", goal,
                    trial < 3 ? " tilesout" : "", "; echo $?; ");
    }
    expect_same_from_hand_in(script);
  }

  TEST_CASE("the hand-in kenken and sudoku read the handouts' forms") {
    expect_same_from_hand_in(
        "cd \"$ROOT/tests/cases/kenken\"; for f in handout.txt pasted* three* "
        "inexact* cell* *-on-*; do kenken $f; echo $?; "
        "sed 's/$/\r/' $f | kenken; done; "
        "\"$BUILT/bin/kenken\" --generate 20 | while read -r p; do "
        "echo \"$p\" | kenken; done; echo \"[[(18,'+'),0,1,2,3,4,5,6,7,8]]\" | "
        "kenken");
    expect_same_from_hand_in(
        "c=\"$ROOT/tests/cases/sudoku\"; yes '*********' | sed 9q >empty; "
        "for f in \"$c\"/handout* \"$c\"/plain.csv \"$c\"/crlf* \"$c\"/clash* "
        "\"$c\"/sparse* \"$c\"/eight* \"$c\"/short* \"$c\"/ten* empty; do "
        "sudoku \"$f\"; echo $?; sudoku <\"$f\"; cp \"$f\" suinput.csv; "
        "sudoku; "
        "echo $?; cat suoutput.csv; rm suinput.csv; done");
  }

  TEST_CASE("a hand-in program refuses bad input with a message") {
    for (const char* command : {"tictactoe",
                                "tictactoe 4x",
                                "tictactoe 2147483648",
                                "tictactoe 1 2",
                                "tictactoe 1 >&-",
                                "nim",
                                "nim 2 -3",
                                "nim 2,,5",
                                "nim 2.5",
                                "nim 2 '' 5",
                                "nim 2+3",
                                "nim '2 99999999999'",
                                "nim 2 --moves",
                                "puzzle8",
                                "puzzle8 1,4,2",
                                "puzzle8 112345678",
                                "puzzle8 142305678 euclid",
                                "kenken",
                                "kenken missing",
                                "echo \"[[(1,'%'),0]]\" | kenken",
                                "echo '[[(1.5,None),0]]' | kenken",
                                "echo '[[(1,None),0]' | kenken",
                                "echo '[[(1,None),0],[(1]]' | kenken",
                                "echo '[[(1,None),0]] [[(1,None),0]]' | kenken",
                                "sudoku",
                                "sudoku missing",
                                "yes 12,,3,4,5,6,7,8,9 | sed 9q | sudoku",
                                "yes 000000000 | sed 10q | sudoku"}) {
      expect_error(cat("PATH=\"$BUILT/hand-in:$PATH\"; ", command), ": ");
    }
    expect_error("\"$BUILT/hand-in/nim\" 1000 1000 1000", "too many", 3);
  }

  TEST_CASE(
      "a user's program builds with the manual's link line, for all five") {
    for (const char* name :
         {"tictactoe", "nim", "puzzle8", "kenken", "sudoku"}) {
      expect(cat("\"$BUILT/interface/", name, '"'), "");
    }
  }
}

}  // namespace tests::shared
