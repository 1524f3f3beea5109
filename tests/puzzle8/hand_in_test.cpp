// Copyright 2026 The ai-course-solvers contributors.
#include "tests/support/hand_in.h"

#include <string>

#include "common/random.h"

namespace tests::hand_in {

// About half of these goals cannot be reached.
Commands boards(int count, const char* hname) {
  common::Random random(1);
  std::string initial = "012345678";
  std::string goal = initial;
  Commands commands;
  for (int i = 0; i < count; ++i) {
    random.shuffle(&initial);
    random.shuffle(&goal);
    commands.push_back(cat("puzzle8 '[", common::join(initial, ", "), "]' ",
                           goal, ' ', hname));
  }
  return commands;
}

TEST_SUITE("puzzle8") {
  TEST_CASE("the puzzle8 hand-in finds the same paths") {
    expect_same(boards(12, "cityblock"));
    expect_same({"puzzle8 012345678", "puzzle8 1,4,2,3,0,5,6,7,8 tilesout",
                 "puzzle8 '1 4 2 3 0 5 6 7 8' 142358607",
                 "puzzle8 125348670 312645078 tilesout"});
  }

  TEST_CASE("the hand-in matches the program on many more problems [long]") {
    expect_same(boards(200, "cityblock"));
    expect_same(boards(20, "tilesout"));
  }

  TEST_CASE("the hand-in refuses bad input, or a failed write, in one line") {
    expect_refused({{"puzzle8", "INITIAL [GOAL] [HNAME]"},
                    {"puzzle8 1,4,2", "INITIAL must"},
                    {"puzzle8 112345678", "INITIAL must"},
                    {"puzzle8 14,2,3,0,5,6,7,8", "INITIAL must"},
                    {"puzzle8 1,4,2,3-0,5,6,7,8", "INITIAL must"},
                    {"puzzle8 142305678 h1", "HNAME must"},
                    {"puzzle8 142305678 012345678 h1", "HNAME must"},
                    {"puzzle8 1,4,2,3,0,5,6,7,8,99999999999", "INITIAL must"},
                    {"puzzle8 142305678 12345678", "GOAL must"},
                    {"puzzle8 021345678 patterns", "tilesout or cityblock"},
                    {"puzzle8 142305678 >&-", "cannot write"}});
  }
}

}  // namespace tests::hand_in
