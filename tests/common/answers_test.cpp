// Copyright 2026 The ai-course-solvers contributors.
#include "common/text/answers.h"

#include <string>
#include <utility>
#include <vector>

#include "common/text/titles.h"
#include "tests/support/expect.h"

namespace tests::shared {

// "1,0 | None", or "refused".
std::string answers_in(const std::string& text,
                       const common::ListShape& shape) {
  std::vector<std::string> found;
  const std::string error = refusal([&] {
    for (const auto& [line, numbers] : common::read_answers(text, shape)) {
      found.push_back(numbers ? common::join(*numbers, ",") : "None");
    }
  });
  return error == "accepted" ? common::join(found, " | ") : "refused";
}

void expect_answers(
    const common::ListShape& shape,
    const std::vector<std::pair<std::string, std::string>>& files) {
  for (const auto& file : files) {
    INFO(file.first);
    CHECK_EQ(answers_in(file.first, shape), file.second);
  }
}

TEST_SUITE("common") {
  TEST_CASE("a title has words, and too few cells to be data") {
    const common::Shape grid = {"0123456789*._-xX", 9, true};
    for (const char* title :
         {"Problem 3", "Grid01", "9 x 9 Sudoku", "2026-01-15",
          "Exported 2026-01-15 10:32:11", "Time: 0.0012345 s", "--- Puzzle ---",
          "CMSC 671 Homework 3", "n = 9", "数独 1", "Week 3 puzzle,,,,,,,,",
          "Rating 1.2/1.2/1.2", "ED=9.8/3.4/2.6", "SE 7.1 / 1.2 / 1.2",
          "Evil 8,412,345,678", "Took 0:00:00.001234",
          "Took 9.5367431640625e-05"}) {
      CHECK_MESSAGE(common::is_title(title, grid), std::string(title));
    }
    for (const char* data :
         {"X95XX3X4X", "X95Xa3X4X", "bb3b2b6bb", "□95□□3□4□",
          "5,3,0,0,abc,0,0,0,0", "Row 5: .........", "grid = 530 070 000",
          "5 3 oops 7", "Row 1: 5.3|4.6|7.8", "Row 1: 530/070/000"}) {
      CHECK_MESSAGE(!common::is_title(data, grid), std::string(data));
    }
  }

  TEST_CASE(
      "every list in a file is an answer, unless typed or the problem itself") {
    expect_answers({"a move", 0, 0, {{1, 4, 2, 3}}, 8},
                   {{"Solved in 2 moves\n1, 0", "1,0"},
                    {"Answer:\n1\n0", "1,0"},
                    {"1 0\n1 0", "1,0 | 1,0"},
                    {"solve([1, 4, 2, 3], 'tilesout')\n[1, 0]", "1,0"},
                    {"path: [1,4,2,3]\n[1, 0]", "1,4,2,3 | 1,0"},
                    {">>> goal = [0,\n...   1]\n[1, 0]", "1,0"},
                    {"In [1]: f()\nOut[1]: array([1, 0])", "1,0"},
                    {"{\"path\": [\n1,\n0\n], \"nodes\": 6}", "1,0"},
                    {"It is [1, 0] (2 moves).", "1,0"},
                    {"[1, 0] []\nreturned None", "1,0 |  | None"},
                    {"Test #2: [3]", "3"},
                    {"1 -> 0", "1,0"},
                    {"[1, 4, 2, 3]", "1,4,2,3"},
                    {"tilesout: 1\ncityblock: 0", "1 | 0"},
                    {"Number of moves: 2\nFound at depth 2: [1, 0]", "1,0"},
                    {"[1, 0]\nThere is no path.", "1,0 | None"},
                    {"[1, 0]\npath: up left", "refused"},
                    {"1, 0, up (0.01 s)", "refused"},
                    {"1, 0, nodes: 6", "1,0"},
                    {"[1, 0]\npath: ?", "refused"},
                    {"None of the tests ran", "refused"},
                    {"path: 0", "0"},
                    {"frontier: [1, 0]", "refused"},
                    {"[1.5]\n[1, 0]", "refused"},
                    {"Found in 0 moves", "refused"},
                    {">>> [1, 0]", "refused"},
                    {"up, 1, 0", "refused"},
                    {"[1, oops]\n[1, 0]", "refused"},
                    {"[1, 0", "refused"},
                    {"KeyError: None", "refused"},
                    {"None\nsh: 1: python: not found", "refused"},
                    {"[1, 0]\nterminate called after throwing", "refused"}});
    expect_answers({"the move", 2, 0, {{2, 3, 5}}, 5},
                   {{"4\n2\n(1, 0)", "4,2 | 1,0"},
                    {"pile 4, take 2", "4 | 2"},
                    {"Move(tokens=4, pile=2)", "4,2"},
                    {"(2, 3) 5 ms", "2,3"},
                    {"Pile 0: 2\nPile 1: 3\nPile 2: 5\n4 2", "4,2"},
                    {"January 15, 2026\nnim 2 3 5\n4 2", "4,2"}});
  }

  TEST_CASE("a single number is judged unless its words explain it") {
    expect_answers({"the square", 1, 0, {}, 99},
                   {{"Problem 3\n1\nvalue: 0", "1"},
                    {"1\n5", "1 | 5"},
                    {"Best move is 5.", "5"},
                    {"CMSC 671\nbestMove=1 after 17 nodes", "1"},
                    {"move: 1\nI pick 5", "1 | 5"},
                    {"move: 1\nmove: 5 nodes: 17", "1 | 5"},
                    {"move: 1\nmove with best value: 5", "1 | 5"},
                    {"move: 1\nvalue of the move: 0", "1"},
                    {"I pick 5\nvalue: 1", "refused"},
                    {"eval: 1", "refused"},
                    {"Problem 1", "refused"}});
  }
}

}  // namespace tests::shared
