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
using Nine = std::array<const Row*, 9>;

constexpr std::string_view kWriteZeros =
    "write 0 in the cells of an empty row or column, and remove any padding";

Puzzle puzzle_of(const Sign* cells, Form form) {
  Puzzle puzzle = {{}, form};
  std::transform(cells, cells + kCells, puzzle.clues.begin(), digit_of);
  return puzzle;
}

// Throws if a row is not as wide as most are.
void expect_one_width(const std::vector<const Row*>& rows) {
  std::vector<size_t> widths;
  widths.reserve(rows.size());
  for (const Row* row : rows) widths.push_back(row->size);
  std::sort(widths.begin(), widths.end());
  const size_t width =
      std::max<size_t>(widths.size() < 3 ? 9 : widths[widths.size() / 2], 9);
  for (const Row* row : rows) {
    if (row->size == width) continue;
    if (width == 9 && row->bad > 0) throw bad_cell(row->bad_field, row->line);
    throw BadInput(cat("found ", counted(row->size, "cell"), "; expected ",
                       width, " in a row, or 81"),
                   row->line);
  }
}

// Says why the lines from `first` to `end` are not one grid.
[[noreturn]] void refuse(const Rows& rows, size_t first, size_t end) {
  std::vector<const Row*> filled;
  common::Lines titles;
  for (size_t i = first; i < end; ++i) {
    const Row& row = rows[i];
    if (row.kind == Kind::kRow) filled.push_back(&row);
    if (row.kind == Kind::kTitle || row.kind == Kind::kRowOrTitle)
      titles.push_back({row.line, row.text});
  }
  if (filled.empty() && titles.size() == 1) {
    throw BadInput(cat("found ", common::quote(titles[0].text),
                       "; expected 9 rows of 9 cells, or a line of 81"),
                   titles[0].number);
  }
  if (filled.size() > 1 && filled[0]->size == kCells)
    throw BadInput("found more after the grid; expected one grid, or --batch",
                   filled[1]->line);
  expect_one_width(filled);
  const bool are_several = filled.size() >= 18;
  for (const auto& [line, text] : titles) {
    if (!filled.empty() && !are_several && line > filled.front()->line &&
        line < filled.back()->line)
      throw BadInput(cat("found ", common::quote(text),
                         "; expected nine rows that stand together"),
                     line);
  }
  const bool is_table = !filled.empty() && filled[0]->is_table;
  throw BadInput(
      cat(filled.empty() ? "found no grid"
                         : "found " + counted(filled.size(), "row"),
          "; expected 9 rows of 9 cells",
          are_several ? ", or --batch for several grids" : "",
          filled.size() == 9 ? " that stand together" : "",
          is_table && filled.size() <= 9 ? cat("; ", kWriteZeros) : "",
          common::passed_over(titles)));
}

// The columns are counted as the rows were. The first ones may hold the rows'
// names, and a header that ends with the rows stands over the last nine.
Group choose_columns(const Nine& rows, size_t width, bool has_header) {
  Counter counter;
  size_t filled = 0;
  bool may_be_names = true;
  Place place = 0;
  Kind kind = Kind::kTitle;
  for (size_t i = 0; i < std::min(width, rows[0]->cells.size()); ++i) {
    Row column;
    for (const Row* row : rows) column.add(row->at(i));
    const Kind before = std::exchange(kind, Kind::kRow);
    if (has_header && i + 9 >= width) {
      // It is the grid's, even if it is empty.
    } else if (column.is_empty()) {
      kind = Kind::kRowOrGap;
    } else if (may_be_names && column.may_be_labels()) {
      kind = column.bad > 0 || has_header ? Kind::kTitle : Kind::kRowOrTitle;
    }
    may_be_names = may_be_names && column.written == 0;
    filled += column.is_empty() ? 0 : 1;
    if (kind != Kind::kRowOrGap || before != kind) place = i;
    counter.add(kind, place);
  }
  const auto [grids, is_lost] = counter.finish();
  const int64_t line = rows[0]->line;
  if (is_lost || grids.size() != 1 || grids[0].group.is_damaged) {
    throw BadInput(
        cat("found ", counted(filled, "column"),
            "; expected 9, after any labels A to I, 0 to 8 or 1 to 9"),
        line);
  }
  if (!grids[0].is_sure)
    throw BadInput(
        cat("cannot tell which columns are the grid's; ", kWriteZeros), line);
  return grids[0].group;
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
bool is_written_out(const Row* row) {
  for (size_t i = 0; i < row->size; ++i) {
    if ((i < 9) == (row->at(i) == kEmpty)) return false;
  }
  return row->size >= 9;
}

}  // namespace

Puzzle read_grid(const Rows& rows, const Verdict& verdict) {
  const Group& group = verdict.group;
  size_t first = group.places[0];
  if (!verdict.is_sure) {
    throw BadInput(
        "cannot tell which nine rows are the grid's; put an empty line between "
        "grids, and write 0 in the cells of an empty row",
        rows[first].line);
  }
  if (group.is_damaged) {
    // A title beside it may be the row that it lacks.
    size_t end = group.places[group.size - 1] + 1;
    while (first > 0 && rows[first - 1].kind == Kind::kTitle) --first;
    if (end < rows.size() && rows[end].kind == Kind::kTitle) ++end;
    refuse(rows, first, end);
  }

  Nine nine;
  for (size_t k = 0; k < 9; ++k) nine[k] = &rows[group.places[k]];
  const size_t width = std::min(nine[0]->size, nine[8]->size);
  const auto fits = [&](const Row* row) { return row->size == width; };
  if ((width < 9 || !std::all_of(nine.begin(), nine.end(), fits)) &&
      !std::all_of(nine.begin(), nine.end(), is_written_out))
    expect_one_width({nine.begin(), nine.end()});

  // In "Row 1 5 3 0 0 7 0 0 0", the 1 is no cell although the row has lost one.
  if (width == 10 && !nine[0]->is_table && nine[0]->bad > 0 &&
      nine[0]->bad_field == nine[1]->bad_field)
    throw bad_cell(nine[0]->bad_field, nine[0]->line);

  Group columns = {{0, 1, 2, 3, 4, 5, 6, 7, 8}};
  if (width > 9) {
    const Row& above = rows[first > 0 ? first - 1 : 0];
    const bool has_header = first > 0 && above.may_be_labels() &&
                            above.size == width &&
                            above.at(width - 1) != kEmpty;
    columns = choose_columns(nine, width, has_header);
  }
  std::array<Sign, kCells> cells;
  for (size_t k = 0; k < 9; ++k) {
    for (size_t i = 0; i < 9; ++i) {
      cells[9 * k + i] = nine[k]->at(columns.places[i]);
      if (cells[9 * k + i] == kNoCell)
        throw bad_cell(nine[k]->bad_field, nine[k]->line);
    }
  }
  refuse_padding(cells, nine[0]->line);
  return puzzle_of(cells.data(), nine[4]->form);
}

Puzzle read_one_line(const Rows& rows) {
  const auto is_cells = [](const Row& row) {
    return row.kind == Kind::kRow ||
           (row.size == kCells && row.is_whole() && !row.is_empty());
  };
  const auto row = std::find_if(rows.begin(), rows.end(), is_cells);
  if (row == rows.end() || row->size != kCells ||
      std::any_of(row + 1, rows.end(), is_cells))
    refuse(rows, 0, rows.size());
  if (row->bad > 0) throw bad_cell(row->bad_field, row->line);
  return puzzle_of(row->cells.data(), row->form);
}

}  // namespace sudoku
