// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/layout.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/error.h"
#include "common/strings.h"
#include "sudoku/read/one_line.h"

namespace sudoku {
namespace {

using common::BadInput;
using common::cat;
using common::counted;

constexpr std::string_view kWriteZeros =
    "write 0 in the cells of an empty row or column, and remove any padding";

constexpr Signs kDashes = signs_in("-_");
constexpr std::array<size_t, 10> kFirstNine = {0, 1, 2, 3, 4, 5, 6, 7, 8};

// An empty row or a header need not be a part of a grid.
bool is_spare(const Row& row) { return row.is_empty() || row.may_be_labels(); }

Puzzle puzzle_of(const Sign* cells, Form form) {
  Puzzle puzzle = {{}, form};
  std::transform(cells, cells + kCells, puzzle.clues.begin(), digit_of);
  return puzzle;
}

// The signs that these rows may use for an unknown cell.
Signs unknown_signs(const Rows& rows, size_t first, size_t end) {
  Signs unknowns = 0;
  bool has_clue = false;
  size_t cells = 0;
  for (size_t i = first; i < end; ++i) {
    const Row& row = rows[i];
    cells += row.is_title ? 0 : row.size;
    if (row.is_title || row.may_be_gap() || row.may_be_labels()) continue;
    has_clue = true;
    unknowns |= row.signs &
                (row.has(kWrittenUnknowns) ? kWrittenUnknowns : only(kEmpty));
  }
  if (!has_clue) return cells < kCells ? 0 : kStrokes;
  return unknowns != 0 ? unknowns : kStrokes & ~kDashes;
}

// A row of dashes, dots, stars or empty cells is only a gap, unless that is how
// the grid writes its unknown cells.
bool is_rule(const Row& row, Signs unknowns) {
  const Signs own = row.is_empty() ? row.signs : row.signs & kWrittenUnknowns;
  return row.may_be_gap() && (row.size < 9 || (own & unknowns) == 0);
}

// Says why the rows from `first` to `end` are not one grid.
BadInput no_grid(const Rows& rows, size_t first, size_t end) {
  const Signs unknowns = unknown_signs(rows, first, end);
  std::vector<const Row*> filled;
  std::vector<size_t> widths;
  common::Lines titles;
  bool has_empty_row = false;
  for (size_t i = first; i < end; ++i) {
    const Row& row = rows[i];
    has_empty_row = has_empty_row || row.is_empty();
    if (row.is_title) titles.push_back({row.line, row.text});
    if (row.is_title || row.is_empty() || is_rule(row, unknowns)) continue;
    filled.push_back(&row);
    widths.push_back(row.size);
  }
  if (filled.empty() && titles.size() == 1) {
    return BadInput(cat("found ", common::quote(titles[0].text),
                        "; expected 9 rows of 9 cells, or a line of 81"),
                    titles[0].number);
  }
  if (filled.size() > 1 && widths[0] == kCells)
    return BadInput("found more after the grid; expected one grid, or --batch",
                    filled[1]->line);
  std::sort(widths.begin(), widths.end());
  const size_t width =
      std::max<size_t>(widths.size() < 3 ? 9 : widths[widths.size() / 2], 9);
  for (const Row* row : filled) {
    if (row->size == width) continue;
    if (width == 9 && row->has(only(kNoCell)))
      return bad_cell(row->text, row->line);
    return BadInput(cat("found ", counted(row->size, "cell"), "; expected ",
                        width, " in a row, or 81"),
                    row->line);
  }
  const bool are_several = filled.size() >= 18;
  for (const auto& [line, text] : titles) {
    if (!filled.empty() && !are_several && line > filled.front()->line &&
        line < filled.back()->line)
      return BadInput(cat("found ", common::quote(text),
                          "; expected nine rows that stand together"),
                      line);
  }
  return BadInput(
      cat(filled.empty() ? "found no grid"
                         : "found " + counted(filled.size(), "row"),
          "; expected 9 rows of 9 cells",
          are_several ? ", or --batch for several grids" : "",
          has_empty_row && filled.size() < 9 ? cat("; ", kWriteZeros) : "",
          common::passed_over(titles)));
}

// The nine columns that are the grid's, in a table that has more.
Group choose_columns(const Rows& rows, const Group& group, size_t width) {
  Lanes lanes;
  size_t filled = 0;
  for (size_t i = 0; i < width; ++i) {
    Row column;
    for (size_t k = 0; k < 9; ++k) column.add(rows[group.places[k]].at(i));
    const bool is_index =
        !column.is_empty() && filled++ == 0 && column.may_be_labels();
    if (is_index) lanes.clear();
    if (!is_index || !column.has(only(kNoCell)))
      lanes.push_back({i, is_index || column.is_empty(), 0});
  }
  const std::vector<Group> columns = find_nines(lanes);
  // A header that ends with the rows stands over the last nine columns.
  const Row& above = rows[std::max<size_t>(group.places[0], 1) - 1];
  const bool has_header = group.places[0] > 0 && above.may_be_labels() &&
                          above.size == width && above.at(width - 1) != kEmpty;
  const int64_t line = rows[group.places[0]].line;
  if (columns.size() != 1 || columns[0].size != 9) {
    throw BadInput(
        cat("found ", counted(filled, "column"),
            "; expected 9, after any labels A to I, 0 to 8 or 1 to 9"),
        line);
  }
  if (has_header ? above.at(columns[0].places[0]) == kEmpty
                 : !columns[0].is_sure)
    throw BadInput(
        cat("cannot tell which columns are the grid's; ", kWriteZeros), line);
  return columns[0];
}

// Padding could stand for a row or a column that was lost. An empty one is the
// grid's own only if its other unknown cells are empty too.
void refuse_padding(const std::array<Sign, kCells>& cells, int64_t line) {
  Signs signs = 0;
  for (const Sign sign : cells) signs |= only(sign);
  if ((signs & only(kEmpty)) == 0 || (signs & kWrittenUnknowns) == 0) return;
  for (Unit unit = 0; unit < 18; ++unit) {
    const auto is_empty = [&](Cell cell) { return cells[cell] == kEmpty; };
    if (!std::all_of(kUnits[unit].begin(), kUnits[unit].end(), is_empty))
      continue;
    throw BadInput(cat("found 8 ", unit < 9 ? "rows" : "columns",
                       " and an empty one; expected 9, with their unknown "
                       "cells all written alike"),
                   line);
  }
}

// In a list without brackets, a comma follows every row but the last.
bool is_written_out(const Row& row) {
  for (size_t i = 0; i < row.size; ++i) {
    if ((i < 9) == (row.at(i) == kEmpty)) return false;
  }
  return row.size >= 9;
}

// Whether the group is nine rows of one width, with only gaps between them.
bool is_together(const Rows& rows, const Group& group) {
  const size_t* end = group.places.data() + group.size;
  for (size_t i = group.places[0]; i < end[-1]; ++i) {
    if (!rows[i].may_be_gap() &&
        !std::binary_search(group.places.data(), end, i))
      return false;
  }
  const size_t width = std::max<size_t>(rows[group.places[0]].size, 9);
  const auto fits = [&](size_t i) { return rows[i].size == width; };
  const auto is_written = [&](size_t i) { return is_written_out(rows[i]); };
  return group.size == 9 && (std::all_of(group.places.data(), end, fits) ||
                             std::all_of(group.places.data(), end, is_written));
}

// Whether the line at `place` might be a damaged row, with the spare row at the
// grid's other end in its stead.
bool may_be_damaged_row(const Rows& rows, size_t place, const Row& other_end) {
  if (place >= rows.size() || !is_spare(other_end)) return false;
  const Row& row = rows[place];
  if (!row.is_title) return row.is_empty() && !other_end.is_empty();
  // A row that became a title keeps most of its cells or separators.
  const bool is_padded =
      row.size == other_end.size && !row.has(signs_in(kCellSigns));
  return !is_padded && common::count_of(row.text, cat(kCellSigns, ",;\t")) > 4;
}

}  // namespace

std::vector<Group> group_rows(const Rows& rows, size_t first, size_t end) {
  const Signs unknowns = unknown_signs(rows, first, end);
  Lanes lanes;
  lanes.reserve(end - first);
  int gap = 0;
  for (size_t i = first; i < end; ++i) {
    const Row& row = rows[i];
    const bool is_gap = row.is_title || is_rule(row, unknowns);
    gap += row.gap + (is_gap ? 1 : 0);
    // Between grids, nine dashes may be a rule even if a dash is an unknown
    // cell.
    const bool may_be_rule = end - first > 18 && !row.has(~kDashes);
    if (!is_gap)
      lanes.push_back({i, may_be_rule || is_spare(row), std::exchange(gap, 0)});
  }
  return find_nines(std::move(lanes));
}

Puzzle read_group(const Rows& rows, const Group& group) {
  const size_t top = group.places[0];
  const size_t bottom = group.places[group.size - 1];
  if (!group.is_sure || may_be_damaged_row(rows, top - 1, rows[bottom]) ||
      may_be_damaged_row(rows, bottom + 1, rows[top])) {
    throw BadInput(
        "cannot tell which nine rows are the grid's; put an empty line between "
        "grids, and write 0 in the cells of an empty row",
        rows[top].line);
  }
  if (!is_together(rows, group))
    throw no_grid(rows, top > 0 && rows[top - 1].is_title ? top - 1 : top,
                  bottom + 1);

  const size_t width = std::min(rows[top].size, rows[bottom].size);
  const Group columns =
      width == 9 ? Group{kFirstNine} : choose_columns(rows, group, width);
  std::array<Sign, kCells> cells;
  for (size_t k = 0; k < 9; ++k) {
    const Row& row = rows[group.places[k]];
    for (size_t i = 0; i < 9; ++i) {
      cells[9 * k + i] = row.at(columns.places[i]);
      if (cells[9 * k + i] == kNoCell) throw bad_cell(row.text, row.line);
    }
  }
  refuse_padding(cells, rows[top].line);
  return puzzle_of(cells.data(), rows[group.places[4]].form);
}

Puzzle find_grid(const Rows& rows) {
  std::vector<Group> groups = group_rows(rows, 0, rows.size());
  // Without a filled row there is nothing to count from.
  if (groups.empty() && rows.size() == 9 &&
      std::all_of(rows.begin(), rows.end(), is_spare))
    groups.push_back({kFirstNine, 9});
  if (groups.size() == 1 && groups[0].size == 9)
    return read_group(rows, groups[0]);
  if (groups.size() == 1 && groups[0].size == 1) {
    const Row& row = rows[groups[0].places[0]];
    if (row.size == kCells && !row.is_whole())
      throw bad_cell(row.text, row.line);
    if (row.size == kCells) return puzzle_of(row.cells.data(), row.form);
  }
  throw no_grid(rows, 0, rows.size());
}

}  // namespace sudoku
