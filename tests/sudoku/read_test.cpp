// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "sudoku/read/plain.h"
#include "tests/sudoku/puzzles.h"
#include "tests/support/disguise.h"
#include "tests/support/expect.h"

namespace tests::grids {

std::string as_table(const Grid& grid, common::Random* random) {
  const std::string comma = one_of({",", ", ", ";", "\t"}, random);
  const std::string unknown = one_of({"0", "", ".", "*", "x"}, random);
  const std::string quote = one_of({"", "", "\""}, random);
  const bool indexed = random->below(4) == 0;
  std::string text = indexed ? "" : one_of({"", "Puzzle of the day\n"}, random);
  for (int column = 0; indexed && column < 9; ++column) {
    text += cat(comma, column, column == 8 ? "\n" : "");
  }
  for (int cell = 0; cell < 81; ++cell) {
    if (indexed && cell % 9 == 0) text += cat(cell / 9, comma);
    text += cat(quote, grid[cell] == 0 ? unknown : cat(grid[cell]), quote,
                cell % 9 == 8 ? "\n" : comma);
  }
  return text;
}

std::string as_drawing(const Grid& grid, common::Random* random) {
  const std::string unknown =
      one_of({"0", ".", "*", "_", "-", "·", "x", "X", "?"}, random);
  const std::string gap = one_of({"", " "}, random);
  const std::string bar = one_of({gap, " | ", "|", " │ ", "  "}, random);
  const std::string rule = one_of(
      {"", "\n", "------+-------+------\n", "──────┼───────┼──────\n"}, random);
  std::string text = one_of({"", "Grid 01\n"}, random);
  for (int cell = 0; cell < 81; ++cell) {
    if (cell == 27 || cell == 54) text += rule;
    text +=
        cat(grid[cell] == 0 ? unknown : cat(grid[cell]), cell % 9 == 8   ? "\n"
                                                         : cell % 3 == 2 ? bar
                                                                         : gap);
  }
  return text;
}

std::string as_python(const Grid& grid, common::Random* random) {
  const std::string row_end = one_of({"], [", "],\n [", "],\n    ["}, random);
  std::string rows = "[[";
  for (int cell = 0; cell < 81; ++cell) {
    rows += cat(grid[cell], cell == 80 ? "]]" : cell % 9 == 8 ? row_end : ", ");
  }
  std::string text = one_of(
      {"@", "grid = @", ">>> grid\n@", "np.array(@, dtype=int)",
       "{\"board\": @}", "Input: board = @", "Test 1: b: list[list[int]] = @",
       "{\"id\": 7, \"grid\": @, \"level\": 3}",
       "{\n\"id\": 7,\n\"grid\":\n@\n}"},
      random);
  return text.replace(text.find('@'), 1, rows);
}

TEST_SUITE("sudoku") {
  TEST_CASE(
      "a grid is read back from any form, and damage is refused or valid") {
    common::Random random(6);
    for (int trial = 0; trial < 4000; ++trial) {
      const Grid grid = random_puzzle(17 + random.below(65), false, &random);
      const int form = trial % 4;
      const std::string text = form == 0   ? as_table(grid, &random)
                               : form == 1 ? as_drawing(grid, &random)
                               : form == 2 ? as_python(grid, &random)
                                           : text_of(grid);
      INFO(text);
      const sudoku::Puzzle puzzle = sudoku::read_puzzle(resave(text, &random));
      REQUIRE_EQ(text_of(puzzle.clues), text_of(grid));
      if (form != 2) {
        REQUIRE((puzzle.form == (form == 0   ? sudoku::Form::kTable
                                 : form == 1 ? sudoku::Form::kRows
                                             : sudoku::Form::kLine)));
      }
      // Four blows cannot make or unmake more clues than this.
      const auto is_near = [&](const Grid& read) {
        return *std::max_element(read.begin(), read.end()) <= 9 &&
               std::abs(sudoku::count_unknown(read) -
                        sudoku::count_unknown(grid)) <= 48;
      };
      expect_refused_or_valid(
          [&] { return sudoku::read_puzzle(damage(text, &random)).clues; },
          is_near);
      expect_refused_or_valid(
          [&] {
            return sudoku::read_batch_problem(damage(text_of(grid), &random));
          },
          is_near);
    }
  }

  TEST_CASE("the first step reads nothing that the later ones would not") {
    common::Random random(9);
    int plain = 0;
    for (int trial = 0; trial < 10000; ++trial) {
      const Grid grid = random_puzzle(17 + random.below(65), false, &random);
      std::string text =
          trial % 2 == 0 ? as_table(grid, &random) : as_drawing(grid, &random);
      text.pop_back();  // A batch leaves out the last line's end.
      if (trial % 3 == 0) text = damage(text, &random);
      Grid read;
      if (!sudoku::read_plain(text, &read)) continue;
      INFO(text);
      REQUIRE_EQ(text_of(sudoku::read_puzzle(text).clues), text_of(read));
      ++plain;
    }
    CHECK_GT(plain, 500);
  }

  TEST_CASE("a spreadsheet's numbers are read, and its errors named") {
    const std::string table = file_text("sudoku/examples/lecture.csv");
    for (const char* zero : {"0E+00", "0.0", "NaN"}) {
      CHECK_EQ(text_of(grid_of(zero + table.substr(1))),
               text_of(grid_of(table)));
    }
    for (const char* error : {"#DIV/0!", "#N/A", "#NAME?"}) {
      for (const size_t at : {0, 4}) {
        const std::string text = std::string(table).replace(at, 1, error);
        CHECK(contains(refusal([&] { grid_of(text); }),
                       cat("1: found '", error)));
      }
    }
  }

  TEST_CASE(
      "in a batch, a full grid may follow a name, but not a lost puzzle") {
    const std::string full = text_of(sudoku::solve(sudoku::Grid{}).value());
    for (const std::string& note :
         {std::string(), "," + std::string(99, 'n')}) {
      for (const char* name : {"7 ", "puzzle_01,", "\"Puzzle 1\";", "1,easy\t"})
        CHECK_EQ(text_of(sudoku::read_batch_problem(name + full + note)), full);
      for (const char* lost : {",", "9.06E+79,", "9,06e79;", "NaN\t", "#NUM!,",
                               "puzzle_01,,", "easy,090600081080,"}) {
        CHECK(contains(
            refusal([&] { sudoku::read_batch_problem(lost + full + note); }),
            "found a solution, but no puzzle"));
      }
    }
  }

  TEST_CASE("a grid with a cell or a row too few or too many is never read") {
    const std::string rows = file_text("sudoku/examples/easy.txt");
    const std::string table = file_text("sudoku/examples/lecture.csv");
    std::vector<std::string> texts = {rows + rows.substr(0, 10), rows + rows,
                                      table.substr(18)};
    for (size_t cell = 0; cell < 81; ++cell) {
      texts.push_back(std::string(rows).erase(cell + cell / 9, 1));
      texts.push_back(std::string(rows).insert(cell + cell / 9, "5"));
      texts.push_back(std::string(rows).replace(cell + cell / 9, 1, "l"));
      texts.push_back(std::string(table).insert(2 * cell, "5,"));
    }
    for (const std::string& text : texts) {
      INFO(text);
      CHECK_NE(refusal([&] { sudoku::read_puzzle(text); }), "accepted");
    }
  }
}

}  // namespace tests::grids
