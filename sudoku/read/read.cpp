// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/read.h"

#include <array>
#include <string>
#include <vector>

#include "common/error.h"
#include "common/text/strings.h"
#include "sudoku/read/sheet.h"
#include "sudoku/tools/cells.h"

namespace sudoku {
namespace {

using common::BadInput;

constexpr char kNoGrid[] = "found no grid; expected 9 rows of 9 cells";

// The usual line of a batch: 81 signs, then its end or a separator.
bool read_run(std::string_view text, Grid* grid) {
  if (text.size() < kCells) return false;
  if (text.size() > kCells && !common::is_one_of(text[kCells], kAroundGrids))
    return false;
  uint8_t all = 0;
#pragma GCC unroll 9
  for (Cell cell = 0; cell < kCells; ++cell)
    all |= (*grid)[cell] = kCellOfSign[text[cell] & 0xFF];
  return all < kNoCell;
}

}  // namespace

Puzzle read_puzzle(std::string_view bytes) {
  const std::vector<Sheet> sheets =
      read_sheets(common::split_lines(common::normalize(bytes)));
  if (sheets.empty()) throw BadInput(kNoGrid);
  std::vector<Grid> grids;
  for (const Sheet& sheet : sheets) {
    grids.push_back(find_grid(sheet));
    if (grids.size() == 1) continue;
    throw BadInput("found more than one grid; expected one, or --batch",
                   sheet[0].line);
  }
  return {grids[0], sheets[0][sheets[0].size() / 2].form};
}

std::vector<common::Answer<Grid>> read_answers(std::string_view bytes) {
  const std::string text = common::normalize(bytes);
  const std::vector<common::Line> lines = common::printed_lines(text);
  std::vector<common::Answer<Grid>> answers;
  for (const Sheet& sheet : read_sheets(lines))
    answers.push_back({sheet[0].line, find_grid(sheet)});
  for (const common::Line& line : lines) {
    const std::string words =
        common::join(common::tokens(line.text, " \t\"',;."), " ");
    if (common::contains(common::lower_case(words), kNoSolution))
      answers.push_back({line.number, {}});
  }
  if (answers.empty()) throw BadInput(kNoGrid);
  return answers;
}

Grid read_batch_problem(std::string_view bytes) {
  Grid grid;
  if (read_run(bytes, &grid)) return grid;
  const std::string text = common::normalize(bytes);
  const std::vector<common::Line> lines = common::split_lines(text);
  const std::string_view line = lines.size() == 1 ? lines[0].text : "";
  for (const std::string_view field : common::tokens(line, kAroundGrids)) {
    if (!is_whole_grid(field, 0) || !read_run(field, &grid)) continue;
    // After more than a short name, a full grid is a lost puzzle's solution.
    const std::string_view before =
        common::trim(line.substr(0, line.find(field)), " \"'[{");
    const std::string_view name =
        common::trim(before.substr(0, before.size() - 1), " \"'");
    const bool is_name = name.size() < 8 &&
                         common::count_of(name, ",;\t|./*_-") == 0 &&
                         !name.empty() && !common::is_null(name);
    const bool is_last = line.size() - line.find(field) < 2 * kCells;
    if (before.empty() || is_name || !is_last || count_unknown(grid) > 0)
      return grid;
    throw BadInput("found a solution, but no puzzle of 81 cells before it");
  }
  return read_puzzle(text).clues;
}

}  // namespace sudoku
