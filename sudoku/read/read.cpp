// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/read.h"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include "common/error.h"
#include "common/text/labels.h"
#include "common/text/strings.h"
#include "sudoku/read/sheet.h"
#include "sudoku/tools/cells.h"

namespace sudoku {
namespace {

using common::BadInput;

constexpr char kNoGrid[] = "found no grid; expected 9 rows of 9 cells";

// Quickly reads the usual line of a batch, which starts with 81 cells.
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

// Whether the grid that starts on a line has a title such as "Solution:".
bool is_called_answer(const std::vector<common::Line>& lines, int64_t line) {
  while (line > 1 && common::words_in(lines[line - 1].text).empty()) --line;
  return common::mentions(lines[line - 1].text,
                          " after answer final output result solution solved ");
}

// Whether the columns before a grid hold names, such as 7 or puzzle_01. What is
// left of a puzzle is no name: nothing, NaN, #NUM!, 9.06E+79 or many cells.
bool holds_only_names(std::string_view before) {
  std::string text = common::lower_case(common::trim(before, " \"'[{"));
  for (char& c : text) c = common::is_one_of(c, ";\t|") ? ',' : c;
  if (text.empty()) return true;
  if (text.back() == ',') text.pop_back();
  size_t cells = 0;
  for (const std::string_view column : common::split(text, ',')) {
    const std::string name(common::trim(column, " \"'"));
    const bool is_huge = common::made_of(name, "0123456789.e+inf") &&
                         std::strtod(name.c_str(), nullptr) > 1e20;
    if (name.empty() || common::is_null(name) || name == "n/a" || is_huge ||
        common::is_one_of(name[0], "#?*.-"))
      return false;
    if (common::made_of(name, common::cat(kShape.signs, " /")) &&
        !common::is_word(name))
      cells += name.size();
  }
  return cells < 9;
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

std::vector<common::Answer<Grid>> read_answers(std::string_view bytes,
                                               const Grid& clues) {
  const std::string text = common::normalize(bytes);
  const std::vector<common::Line> lines = common::printed_lines(text);
  std::vector<common::Answer<Grid>> answers;
  std::vector<common::Answer<Grid>> echoes;
  for (const Sheet& sheet : read_sheets(lines)) {
    const Grid grid = find_grid(sheet);
    const bool is_echo =
        grid == clues && !is_called_answer(lines, sheet[0].line);
    (is_echo ? echoes : answers).push_back({sheet[0].line, grid});
  }
  for (const common::Line& line : lines) {
    if (common::contains(common::join(common::words_in(line.text), " "),
                         kNoSolution))
      answers.push_back({line.number, {}});
  }
  // A program that only repeats the puzzle has given that as its answer.
  if (answers.empty()) answers = echoes;
  if (answers.empty()) throw BadInput(kNoGrid);
  for (const auto& [line, numbers] :
       common::answers_beside_grids(text, kShape, kCells)) {
    if (numbers)
      throw BadInput("found numbers that are not a whole grid", line);
    answers.push_back({line, {}});
  }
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
    // A full grid may be the solution of a puzzle that was lost.
    const size_t at = field.data() - line.data();
    const auto later = common::tokens(line.substr(at + kCells), kAroundGrids);
    const auto is_grid = [](std::string_view other) {
      return is_whole_grid(other, 0);
    };
    if (count_unknown(grid) > 0 || holds_only_names(line.substr(0, at)) ||
        std::any_of(later.begin(), later.end(), is_grid))
      return grid;
    throw BadInput("found a solution, but no puzzle of 81 cells before it");
  }
  return read_puzzle(text).clues;
}

}  // namespace sudoku
