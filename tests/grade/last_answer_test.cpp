// Copyright 2026 The ai-course-solvers contributors.
// Which part of a program's output is judged.
#include <string>

#include "tests/grade/grading.h"

namespace tests::grading {

TEST_SUITE("grade") {
  TEST_CASE("a line counts if it ends in an answer, and the last is judged") {
    expect_marks(
        "nim --problems 1",
        {{"printf 'Piles: (2, 3, 5)\\nMove? \\033[1m(4, 2)\\033[0m\\n'", 1},
         {"echo 'Tried (1,0)'; echo '(4,2)'; echo 'Left: (2,3,1)'", 1},
         {"echo '(4,2)'; echo 'Took 0 17'; echo 'Error: no error'", 1},
         {"echo '(4,2)'; echo 'or (1,0)'", 0, "the move (1,0)"},
         {"echo '(4,2)'; echo None", 0, "the answer is None"},
         {"echo '(4,2) is bad'", 0, "no line ends in an answer"}});
    expect_marks("puzzle8 --problems 1",
                 {{"echo 'Path 1: [1, 0]'; echo 'Nodes: 6'", 1},
                  {"echo '[1, 0]'; echo '[]'", 0, "not at the goal"}});
    expect_marks(
        "sudoku-grid --problems 1",
        {{"tee f; printf 'Grid: '; sudoku f; echo 'In 0.001234567'; echo None",
          1},
         {"cat >f; sudoku f; cat f", 0, "is empty"},
         {"sudoku - | sed 8q", 0, "too few rows"}});
  }

  TEST_CASE("other words for no solution are a matter of form [long]") {
    const auto saying = [](const char* words) {
      return cat("sudoku - | sed 's/^no.*/", words, "/'");
    };
    const std::string reworded = saying("No solution exists for this puzzle.");
    expect_marks("sudoku-grid --problems 2",
                 {{reworded, 2},
                  {"echo 'No solution yet'; sudoku -", 2},
                  {saying("Stuck"), 1, "problem 2: unreadable"},
                  {"echo 'It has no solution'", 0, "but there is a solution"}});
    expect_marks("sudoku-grid --problems 2 --strict",
                 {{reworded, 1, "problem 2: wrong: format: "},
                  {saying("Result: no solution possible"), 2}});
  }

  TEST_CASE(
      "captions and rules between the boards of a game cost nothing [long]") {
    const auto between = [](const char* line) {
      return cat("tictactoe $1 | sed 's/^$/", line, "/'; rm tictactoe.txt");
    };
    expect_marks("tictactoe --problems 1",
                 {{between("--- Next move ---"), 1},
                  {between("---"), 1},
                  {between("Move made without error"), 1},
                  {between("Winner: None"), 1},
                  {between("Press Enter...") + "; echo X - O", 1},
                  {between("x,x,x"), 0, "problem 1: "}});
  }
}

}  // namespace tests::grading
