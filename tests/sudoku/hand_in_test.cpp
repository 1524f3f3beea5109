// Copyright 2026 The ai-course-solvers contributors.
#include "tests/support/hand_in.h"

#include <string>

#include "common/grids/latin_square.h"

namespace tests::hand_in {

// Most of these grids have many solutions, so the two searches must also guess
// alike. In every third grid a cell is changed, which may leave no solution.
Commands grids(int count) {
  common::Random random(3);
  Commands commands;
  for (int i = 0; i < count; ++i) {
    const auto full = common::random_latin_square(9, 3, &random);
    const int clues = 15 + random.below(20);
    std::string cells;
    for (const int digit : full) {
      cells += random.below(81) < clues ? cat(digit) : "*";
    }
    if (i % 3 == 0) cells[random.below(81)] = '1' + random.below(9);
    std::string rows;
    for (int row = 0; row < 9; ++row) rows += cells.substr(9 * row, 9) + "\\n";
    for (const char* method : {"ac3", "hidden", "search"}) {
      commands.push_back(
          cat("printf '", rows, "' | sudoku - --method ", method));
    }
  }
  return commands;
}

TEST_SUITE("sudoku") {
  TEST_CASE("the sudoku hand-in finds the same solutions") {
    Commands commands = grids(5);
    for (const char* path :
         {"sudoku/examples/lecture.csv", "sudoku/examples/needs-search.txt"}) {
      for (const std::string& save : saved_copies(path)) {
        commands.push_back(save + "sudoku --method ac3 <f");
      }
    }
    for (const char* name : {"suinput.csv", "handout-6-needs-search.txt",
                             "clashing-givens.txt", "sparse-unsolvable.txt"}) {
      commands.push_back(cat("(cp \"$ROOT/tests/cases/sudoku/", name,
                             "\" suinput.csv; sudoku; echo $?; "
                             "cat suoutput.csv)"));
    }
    expect_same(commands);
  }

  TEST_CASE("the hand-in matches the program on many more problems [long]") {
    expect_same(grids(200));
  }

  TEST_CASE("the hand-in refuses bad input, or a failed write, in one line") {
    expect_refused(
        {{"sudoku a b", "one FILE"},
         {"sudoku - --method guess", "ac3, hidden or search"},
         {"sudoku missing", "cannot open missing"},
         {"sudoku /dev/zero", "row 1"},
         {"sudoku \"$ROOT\"/tests/cases/sudoku/eight-rows.txt", "found 8"},
         {"sudoku \"$ROOT\"/tests/cases/sudoku/short-row.txt", "row 2"},
         {"sudoku \"$ROOT\"/tests/cases/sudoku/ten-in-a-cell.csv", "row 2"},
         {"echo 12,,3,4,5,6,7,8,9 | sudoku -", "row 1"},
         {"printf '%09d\\n' 0 0 0 0 0 0 0 0 0 0 | sudoku -", "found 10"},
         {"cp \"$ROOT/sudoku/examples/lecture.csv\" suinput.csv; sudoku - "
          "<suinput.csv >&-",
          "cannot write"},
         {"mkdir suoutput.csv; sudoku", "suoutput.csv"}});
  }

  TEST_CASE("the sudoku hand-in keeps suoutput.csv when it has no grid") {
    const Sandbox box;
    box.write("suoutput.csv", "earlier");
    expect_error(box, by_hand_in("sudoku"), "No suinput.csv");
    expect_error(box, by_hand_in("sudoku </dev/zero"), "row 1");
    box.write("suinput.csv", "1,2,3\n");
    expect_error(box, by_hand_in("sudoku"), "row 1");
    CHECK_EQ(box.read("suoutput.csv"), "earlier");
  }

  TEST_CASE("sudoku's weaker methods leave the two CSV files alone") {
    const Sandbox box;
    box.write("suinput.csv", file_text("sudoku/examples/lecture.csv"));
    box.write("suoutput.csv", "earlier");
    box.write("grid", file_text("sudoku/examples/needs-search.txt"));
    for (const std::string command :
         {"sudoku --method ac3", "sudoku --method hidden"}) {
      const std::string answer = box.run(command + " grid").out;
      CHECK(common::starts_with(answer, "***7****3\n"));
      expect(box, command + " <grid", answer, 3);
      expect(box, by_hand_in(command + " <grid"), answer, 3);
    }
    CHECK_EQ(box.read("suoutput.csv"), "earlier");
  }
}

}  // namespace tests::hand_in
