// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/layout.h"

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "common/error.h"
#include "common/strings.h"
#include "sudoku/read/one_line.h"

namespace sudoku {
namespace {

using common::BadInput;
using common::cat;
using common::counted;

// A lane is a row or a column. The same code chooses nine of either.
using Lanes = std::vector<Fields>;
using Places = std::vector<size_t>;

Fields filled(Fields lane) {
  lane.erase(std::remove(lane.begin(), lane.end(), ""), lane.end());
  return lane;
}

Places lanes_in_use(const Lanes& lanes) {
  Places used;
  for (size_t i = 0; i < lanes.size(); ++i) {
    if (!filled(lanes[i]).empty()) used.push_back(i);
  }
  return used;
}

// Whether a lane has nine names, such as A to I, or counts 0 to 8 or 1 to 9.
// One more name may stand in the corner.
bool is_labels(const Fields& lane) {
  const Fields labels = filled(lane);
  if (labels.size() != 9 && labels.size() != 10) return false;
  const std::optional<int> first = cell_value(labels.end()[-9]);
  for (int i = 0; i < 9; ++i) {
    const std::optional<int> value = cell_value(labels.end()[i - 9]);
    if (first ? value != *first + i : value.has_value()) return false;
  }
  return true;
}

// Every way to take nine lanes side by side that leaves out only empty ones and
// one of labels. If there is none, the empty lanes may stand between blocks.
std::vector<Places> ways_to_nine(const Lanes& lanes) {
  Places used = lanes_in_use(lanes);
  std::vector<Places> ways;
  const auto add_ways = [&](size_t from) {
    for (size_t first = from; first + 9 <= lanes.size(); ++first) {
      if (!used.empty() && (used[0] < first || used.back() > first + 8))
        continue;
      ways.emplace_back(9);
      std::iota(ways.back().begin(), ways.back().end(), first);
    }
  };
  const bool has_labels = !used.empty() && is_labels(lanes[used[0]]);
  // The digits 1 to 9 could be cells as well.
  if (!has_labels || cell_value(filled(lanes[used[0]]).back())) add_ways(0);
  if (has_labels) {
    const size_t label = used[0];
    used.erase(used.begin());
    add_ways(label + 1);
  }
  if (ways.empty() && used.size() == 9) ways.push_back(used);
  return ways;
}

// The width of a row. Throws if one of the `used` rows differs from most.
size_t common_width(const std::vector<Row>& rows, const Places& used) {
  std::vector<size_t> widths;
  for (const size_t i : used) widths.push_back(rows[i].fields.size());
  std::sort(widths.begin(), widths.end());
  const size_t median = widths.size() < 3 ? 9 : widths[widths.size() / 2];
  const size_t width = std::max<size_t>(median, 9);
  for (const size_t i : used) {
    const auto& [line, fields, form, is_title] = rows[i];
    if (fields.size() == width) continue;
    if (is_title) {
      throw BadInput(cat("found ", common::quote(common::trim(line.text)),
                         "; expected nine rows that stand together"),
                     line.number);
    }
    for (const std::string_view field : fields) {
      if (width == 9 && !cell_value(field)) throw bad_cell(field, line.number);
    }
    throw BadInput(cat("found ", counted(fields.size(), "cell"), "; expected ",
                       width, " in a row, or 81"),
                   line.number);
  }
  return width;
}

int digit_in(std::string_view field, const Row& row) {
  if (const std::optional<int> digit = cell_value(field)) return *digit;
  throw bad_cell(field, row.line.number);
}

// A title above or below the rows is a lane with no cells. It might be a
// damaged row, so an empty row cannot make up the nine while a title could as
// well.
Lanes lanes_of(const std::vector<Row>& rows) {
  Lanes lanes;
  for (const Row& row : rows)
    lanes.push_back(row.is_title ? Fields() : row.fields);
  const Places used = lanes_in_use(lanes);
  for (size_t i = 0; i < rows.size() && !used.empty(); ++i) {
    if (i > used.front() && i < used.back()) lanes[i] = rows[i].fields;
  }
  return lanes;
}

Places choose_rows(const std::vector<Row>& rows, const Lanes& lanes) {
  const Places used = lanes_in_use(lanes);
  const auto takes_title = [&](const Places& way) {
    return std::any_of(way.begin(), way.end(), [&](size_t i) {
      return rows[i].is_title && lanes[i].empty() &&
             common::count_of(rows[i].line.text, ",;\t|") < 4;
    });
  };
  std::vector<Places> ways = ways_to_nine(lanes);
  // Even a damaged row of a table keeps most of its separators.
  if (!used.empty() && rows[used[0]].form == Form::kTable)
    ways.erase(std::remove_if(ways.begin(), ways.end(), takes_title),
               ways.end());
  if (ways.size() == 1 && !takes_title(ways[0])) return ways[0];
  common_width(rows, used);
  common::Lines titles;
  for (const Row& row : rows) {
    if (row.is_title) titles.push_back(row.line);
  }
  const bool has_empty_rows = used.size() + titles.size() < rows.size();
  throw BadInput(cat(
      used.empty() ? "found no grid" : "found " + counted(used.size(), "row"),
      "; expected 9 rows of 9 cells",
      used.size() >= 18 ? ", or --batch for several grids" : "",
      ways.size() > 1 && has_empty_rows
          ? "; write 0 in the cells of an empty row, and remove any padding"
          : "",
      common::passed_over(titles)));
}

// A whole grid passes the count even if the titles beside it are another grid.
void refuse_grid_in_titles(const std::vector<Row>& rows) {
  Fields titles;
  for (const Row& row : rows) {
    if (row.is_title) titles.push_back(row.line.text);
  }
  if (!is_half_a_grid(titles)) return;
  const Row& first = *std::find_if(
      rows.begin(), rows.end(),
      [](const Row& row) { return row.is_title && has_cells(row.line.text); });
  throw BadInput(cat("found ", common::quote(common::trim(first.line.text)),
                     "; expected a title, or 9 or 81 cells and no word"),
                 first.line.number);
}

// So does a grid in which padding stands for a row or a column that was lost.
// An empty one is the grid's own only if its other unknown cells are empty too.
void refuse_padding(const Fields& cells, int64_t line) {
  const auto is_written_unknown = [](std::string_view cell) {
    return !cell.empty() && cell_value(cell) == 0;
  };
  if (std::none_of(cells.begin(), cells.end(), is_written_unknown)) return;
  for (Unit unit = 0; unit < 18; ++unit) {
    const auto is_empty = [&](Cell cell) { return cells[cell].empty(); };
    if (!std::all_of(kUnits[unit].begin(), kUnits[unit].end(), is_empty))
      continue;
    throw BadInput(cat("found 8 ", unit < 9 ? "rows" : "columns",
                       " and an empty one; expected 9, with "
                       "their unknown cells all written alike"),
                   line);
  }
}

}  // namespace

Puzzle find_grid(std::vector<Row> rows) {
  refuse_grid_in_titles(rows);
  Puzzle puzzle = {};
  Lanes lanes = lanes_of(rows);
  const Places used = lanes_in_use(lanes);
  if (!used.empty() && lanes[used[0]].size() == kCells) {
    if (used.size() > 1) {
      throw BadInput("found more after the grid; expected one grid, or --batch",
                     rows[used[1]].line.number);
    }
    const Row& row = rows[used[0]];
    for (Cell cell = 0; cell < kCells; ++cell)
      puzzle.clues[cell] = digit_in(row.fields[cell], row);
    puzzle.form = row.form;
    return puzzle;
  }

  const Places nine = choose_rows(rows, lanes);
  // In a list without brackets, a comma follows every row but the last.
  const auto is_written_out = [&](size_t i) {
    const Fields& fields = rows[i].fields;
    return fields.size() >= 9 &&
           filled(fields) == Fields(fields.begin(), fields.begin() + 9);
  };
  if (std::all_of(nine.begin(), nine.end(), is_written_out) &&
      rows[nine[0]].fields.size() != rows[nine[8]].fields.size()) {
    for (const size_t i : nine) rows[i].fields.resize(9);
  }
  lanes.assign(common_width(rows, nine), {});
  for (const size_t i : nine) {
    for (size_t column = 0; column < lanes.size(); ++column)
      lanes[column].push_back(rows[i].fields[column]);
  }
  std::vector<Places> columns = ways_to_nine(lanes);
  // A header that ends with the rows stands over the last nine columns.
  if (columns.size() > 1 && !used.empty() && used[0] < nine[0] &&
      rows[used[0]].fields.size() == lanes.size() &&
      !rows[used[0]].fields.back().empty())
    columns = {columns.back()};
  if (columns.size() != 1) {
    throw BadInput(
        columns.empty()
            ? cat("found ", counted(lanes_in_use(lanes).size(), "column"),
                  "; expected 9, after any labels A to I, 0 to 8 or 1 to 9")
            : "cannot tell which columns are the grid's; write 0 in the cells "
              "of an empty column, and remove any padding",
        rows[nine[0]].line.number);
  }
  Fields cells(kCells);
  for (Cell cell = 0; cell < kCells; ++cell) {
    cells[cell] = lanes[columns[0][cell % 9]][cell / 9];
    puzzle.clues[cell] = digit_in(cells[cell], rows[nine[cell / 9]]);
  }
  refuse_padding(cells, rows[nine[0]].line.number);
  puzzle.form = rows[nine[4]].form;
  return puzzle;
}

}  // namespace sudoku
