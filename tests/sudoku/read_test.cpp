// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "tests/sudoku/batch_of.h"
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

// Clues that need not have a solution. One grid in three has an empty row.
Grid sparse_grid(common::Random* random) {
  Grid grid{};
  for (int cell = 0; cell < 81; ++cell) {
    if (cell % 10 == 0 || random->below(4) == 0)
      grid[cell] = 1 + random->below(9);
  }
  if (random->below(3) == 0) std::fill_n(&grid[9 * random->below(9)], 9, 0);
  return grid;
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
      // One character that is lost, added or changed can change one cell at
      // most.
      std::string hit = text;
      const size_t at = random.below(hit.size());
      const size_t lost = random.below(2);
      hit.replace(at, lost,
                  one_of({"", "5", "0", ".", "-", "l", ",", " ", "\n", "[", "]",
                          ":", "\"", "\x80"},
                         &random));
      INFO(hit);
      const auto is_near = [&](const Grid& read) {
        int changed = 0;
        for (int cell = 0; cell < 81; ++cell)
          changed += read[cell] != grid[cell];
        return changed <= 1;
      };
      expect_refused_or_valid([&] { return sudoku::read_puzzle(hit).clues; },
                              is_near);
      if (form != 3) continue;
      expect_refused_or_valid([&] { return sudoku::read_batch_problem(hit); },
                              is_near);
    }
  }

  TEST_CASE(
      "grids in a batch read as they do alone, whatever stands between them") {
    common::Random random(9);
    int doubts = 0;
    for (int trial = 0; trial < 1500; ++trial) {
      const common::Random style(random.next());
      const std::array forms = {as_table, as_drawing, as_python};
      const std::string gap = one_of({"", "\n", "\n\n", "Q2\n", "\nNext one\n",
                                      "=====\n", "# next\n", ",,,,,,,,\n"},
                                     &random);
      Texts alone;
      std::string text;
      for (int count = 1 + random.below(12); count > 0; --count) {
        common::Random same = style;
        const Grid grid = sparse_grid(&random);
        const std::string saved = forms[trial % 3](grid, &same);
        REQUIRE_EQ(text_of(sudoku::read_puzzle(saved).clues), text_of(grid));
        // Below a grid that is one line, any other line is a damaged problem.
        if (contains(saved, "], [")) continue;
        text += cat(text.empty() ? "" : gap, saved,
                    saved.back() == '\n' ? "" : "\n");
        alone.push_back(text_of(grid));
      }
      INFO(text);
      const Texts found = batch_of(text);
      REQUIRE_EQ(found.size(), alone.size());
      for (size_t i = 0; i < alone.size(); ++i) {
        // An empty row beside an empty row of the gap may belong to either.
        const bool has_empty_edge = alone[i].find_first_of("123456789") >= 9 ||
                                    alone[i].find_last_of("123456789") < 72;
        const bool is_doubt =
            gap[0] == ',' && has_empty_edge && contains(found[i], "write 0");
        doubts += is_doubt;
        if (!is_doubt) REQUIRE_EQ(found[i], alone[i]);
      }
    }
    CHECK_GT(doubts, 0);
  }

  TEST_CASE(
      "a row that is lost or doubled never makes a grid out of two others") {
    common::Random random(10);
    const std::array lost = {0, 1, 3};
    for (int trial = 0; trial < 1000; ++trial) {
      const common::Random style(random.next());
      const std::string gap =
          one_of({"", "\n", "\n\n", "Q2\n", "=====\n"}, &random);
      const size_t hit = random.below(4);
      Texts good;
      std::string text;
      for (size_t i = 0; i < 4; ++i) {
        common::Random same = style;
        const Grid grid = sparse_grid(&random);
        std::string saved = as_drawing(grid, &same);
        // The last row, or the whole last band, goes. Or that row comes twice.
        const auto last_row = [&] {
          return saved.rfind('\n', saved.size() - 2) + 1;
        };
        if (i == hit && trial % 3 == 0) saved += saved.substr(last_row());
        for (int n = i == hit ? lost[trial % 3] : 0; n > 0; --n)
          saved.erase(last_row());
        text += saved + gap;
        good.push_back(i == hit ? "" : text_of(grid));
      }
      // Nine dashes and nine other rows are also a rule and a whole grid.
      if (trial % 3 == 0 &&
          (contains(text, "---------\n") || contains(text, "_________\n")))
        continue;
      INFO(text);
      const Texts found = batch_of(text);
      REQUIRE(is_in_place(found, good));
    }
  }

  TEST_CASE("long tables with empty rows are read, touching or apart") {
    common::Random random(11);
    for (const char* gap : {"", ",,,,,,,,\n"}) {
      Texts grids;
      std::string text;
      while (grids.size() < 400) {
        const Grid grid = sparse_grid(&random);
        std::string table = write_grid(grid, sudoku::Form::kTable);
        table.erase(std::remove(table.begin(), table.end(), '0'), table.end());
        if (*gap != 0 && (common::starts_with(table, gap) ||
                          contains(table + '.', cat('\n', gap, '.'))))
          continue;
        text += table + gap;
        grids.push_back(text_of(grid));
      }
      CHECK((batch_of(text) == grids));
    }
  }

  TEST_CASE("a short title needs no word, and an error names its line") {
    const std::string rows = file_text("sudoku/examples/easy.txt");
    const std::string grid = text_of(grid_of(rows));
    for (const char* title :
         {"Q1", "Ex. 2", "3a", "(b)", "1)", "2.", "9x9", "Q1,,,,,,,,"}) {
      CHECK_EQ(text_of(grid_of(cat(title, '\n', rows))), grid);
      CHECK((batch_of(cat(title, '\n', rows, title, '\n', rows)) ==
             Texts{grid, grid}));
    }
    CHECK(contains(batch_of(cat(rows, "\nGrid 2\n", rows.substr(10)))[1],
                   "(line 11 was passed over"));
    CHECK(contains(batch_of(cat(grid, "\n\n\nmissing\n"))[1],
                   "line 4: found 'missing'"));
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
    std::vector<std::string> texts = {
        rows + rows.substr(0, 10), rows + rows, table.substr(18),
        // A comma became a digit, in a row with an empty cell.
        "706,9,,2,8,3,1,4\n" + table.substr(18),
        // The index is damaged, and the grid has an empty column.
        ",0,1,2,3,4,5,6,7,8\n-,,1,,,,,,,\n1,,,2,,,,,,\n2,,,,3,,,,,\n3,,,,,4,,,,"
        "\n4,,,,,,5,,,\n5,,,,,,,6,,\n6,,,,,,,,7,\n7,,,,,,,,,8\n8,,,,,,,,,\n",
        // Only a list may have a comma after each row.
        ",0,1,2,3,4,5,6,7,8\n0,1,2,3,4,5,6,7,8,\n1,2,,5,6,,8,9,3\n2,,,,,,,,,"
        "\n3,,,,,,,,,\n4,,,,,,,,,\n5,,,,,,,,,\n6,,,,,,,,,\n7,,,,,,,,,\n8,,,,,,,"
        ",,\n"};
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
