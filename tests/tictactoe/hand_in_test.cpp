// Copyright 2026 The ai-course-solvers contributors.
#include "tests/support/hand_in.h"

#include <string>

namespace tests::hand_in {

Commands games(int seeds) {
  Commands commands;
  for (int seed = 0; seed < seeds; ++seed) {
    commands.push_back(cat("tictactoe ", seed, " && cat tictactoe.txt"));
  }
  return commands;
}

TEST_SUITE("tictactoe") {
  TEST_CASE("the tictactoe hand-in plays the same games") {
    expect_same(games(4));
    expect_same({"tictactoe 42", "tictactoe -7", "tictactoe 2147483647"});
  }

  TEST_CASE("the hand-in matches the program on many more problems [long]") {
    expect_same(games(101));
  }

  TEST_CASE("the hand-in refuses bad input, or a failed write, in one line") {
    expect_refused(
        {{"tictactoe", "seed"},
         {"tictactoe 4x", "seed"},
         {"tictactoe 2147483648", "seed"},
         {"tictactoe 1 2", "seed"},
         {"tictactoe 1 >&-", "cannot write"},
         {"mkdir tictactoe.txt; tictactoe 1 >/dev/null", "tictactoe.txt"}});
  }
}

}  // namespace tests::hand_in
