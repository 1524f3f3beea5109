// Copyright 2026 The ai-course-solvers contributors.
// Which rows and columns of a sheet are the grid's.
#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "common/error.h"
#include "common/text/encoding.h"
#include "common/text/strings.h"
#include "sudoku/read/sheet.h"
#include "sudoku/tools/cells.h"

namespace sudoku {
namespace {

using common::BadInput;
using common::cat;
using common::counted;

// A lane is a row or a column. The same code trims both.
using Lane = Fields;
using Places = std::vector<size_t>;

BadInput bad_cell(const std::string& field, int64_t line) {
  return BadInput(cat("found ", common::quote(field), kExpectedCell), line);
}

Lane filled_fields(const Lane& lane) {
  Lane filled;
  for (const std::string& field : lane) {
    if (!field.empty()) filled.push_back(field);
  }
  return filled;
}

// Whether a lane has nine or more different names, such as A to I.
bool is_names(const Lane& lane) {
  std::set<std::string> names;
  for (const std::string& field : filled_fields(lane)) {
    if (!common::is_digit(field[0])) names.insert(field);
  }
  return names.size() >= 9;
}

// Whether a lane counts 0 to 8 or 1 to 9, perhaps after a name in the corner.
bool is_numbering(const Lane& lane) {
  Lane filled = filled_fields(lane);
  if (filled.size() == 10 && (!cell_value(filled[0]) || filled[0] == "x")) {
    filled.erase(filled.begin());
  }
  if (filled.size() != 9 || !common::is_digit(filled[0][0])) return false;
  for (int i = 0; i < 9; ++i) {
    if (cell_value(filled[i]) != filled[0][0] - '0' + i) return false;
  }
  return true;
}

// Removes a header or an index column from `used`, the lanes that have content.
// The numbers 1 to 9 could also be cells, so they go only if nine lanes remain.
// If that depends on counting empty lanes, they stay and `in_doubt` is set.
std::optional<size_t> take_label(const std::vector<Lane>& lanes, Places* used,
                                 bool* in_doubt) {
  if (used->empty()) return std::nullopt;
  const size_t first = used->front();
  if (!is_names(lanes[first])) {
    if (!is_numbering(lanes[first])) return std::nullopt;
    const bool nine_left = used->size() > 9 ||
                           (used->size() > 1 && used->back() == (*used)[1] + 8);
    if (!nine_left) {
      *in_doubt = *in_doubt || lanes.size() - first > 9;
      return std::nullopt;
    }
  }
  used->erase(used->begin());
  return first;
}

// The nine lanes of the grid among those from `begin` to `end`. Empty lanes
// count as unknown cells only as far as they are needed.
Places choose_nine(const Places& used, size_t begin, size_t end,
                   std::string_view noun, int64_t line) {
  if (used.size() == 9) return used;
  if (used.size() > 9 || end - begin < 9) {
    const size_t count = used.size() > 9 ? used.size() : end - begin;
    throw BadInput(
        cat("found ", counted(count, noun), "; expected 9",
            count == 10 ? ", after any labels A to I, 0 to 8 or 1 to 9" : ""),
        line);
  }
  // Empty lanes between blocks are spacing.
  const auto is_spacer = [&](size_t offset) {
    return std::count(used.begin(), used.end(), begin + offset) == 0;
  };
  const bool spaced = end - begin == 11 && !used.empty() &&
                      used.back() - used.front() >= 9 && is_spacer(3) &&
                      is_spacer(7);
  size_t earliest = begin;
  size_t latest = begin;
  if (!used.empty() && !spaced) {
    earliest = std::max(begin + 8, used.back()) - 8;
    latest = std::min(end - 9, used.front());
  }
  if (earliest != latest) {
    throw BadInput(cat("cannot tell which empty ", noun, "s belong to the grid",
                       "; write 0 in their cells, or remove the padding"),
                   line);
  }
  Places nine;
  for (size_t i = 0; i < 9; ++i)
    nine.push_back(earliest + i + spaced * (i / 3));
  return nine;
}

// Requires the rows to be equally wide, apart from padding after full rows.
size_t common_width(const Places& used, std::vector<Row>* rows) {
  bool has_gaps = false;
  for (const size_t i : used) {
    Lane lane = (*rows)[i].fields;
    while (lane.back().empty()) lane.pop_back();
    has_gaps = has_gaps || filled_fields(lane).size() < lane.size();
  }
  if (used.empty()) return 9;
  const auto is_even = [&] {
    return std::all_of(used.begin(), used.end(), [&](size_t i) {
      return (*rows)[i].fields.size() == (*rows)[used[0]].fields.size();
    });
  };
  const bool drop_padding = !has_gaps && !is_even();
  std::vector<size_t> widths;
  for (const size_t i : used) {
    Lane& fields = (*rows)[i].fields;
    if (drop_padding) fields = filled_fields(fields);
    widths.push_back(fields.size());
  }
  std::vector<size_t> sorted = widths;
  std::sort(sorted.begin(), sorted.end());
  const size_t median = sorted[sorted.size() / 2];
  const bool plausible = median >= 9 && median < 40;
  const size_t usual =
      plausible && std::count(widths.begin(), widths.end(), 9) < 3 ? median : 9;
  if (used.size() == 9 && widths[0] > 40 && is_even()) return widths[0];
  for (size_t k = 0; k < used.size(); ++k) {
    if (widths[k] == usual) continue;
    for (const std::string& field : (*rows)[used[k]].fields) {
      if (widths[k] > 9 && !cell_value(field))
        throw bad_cell(field, (*rows)[used[k]].line);
    }
    throw BadInput(cat("found ", counted(widths[k], "cell"), "; expected ",
                       usual, " in a row, or 81"),
                   (*rows)[used[k]].line);
  }
  return widths[0];
}

Places lanes_in_use(const std::vector<Lane>& lanes) {
  Places used;
  for (size_t i = 0; i < lanes.size(); ++i) {
    if (!filled_fields(lanes[i]).empty()) used.push_back(i);
  }
  return used;
}

bool has_clash(const Grid& grid) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (grid[cell] != 0 && peer_with(grid, cell, grid[cell])) return true;
  }
  return false;
}

}  // namespace

Grid find_grid(Sheet rows) {
  bool in_doubt = false;
  // A title above or below the rows counts as an empty row. If the grid turns
  // out to need that row, the title is reported as a bad cell.
  std::vector<Lane> lanes;
  for (const Row& row : rows)
    lanes.push_back(row.is_title && !is_names(row.fields) ? Lane()
                                                          : row.fields);
  Places used = lanes_in_use(lanes);
  for (size_t i = used.empty() ? 0 : used.front();
       !used.empty() && i < used.back(); ++i)
    lanes[i] = rows[i].fields;
  used = lanes_in_use(lanes);
  const std::optional<size_t> header = take_label(lanes, &used, &in_doubt);
  const size_t width = common_width(used, &rows);
  const Places grid_rows =
      choose_nine(used, header ? *header + 1 : 0, rows.size(), "row", 0);

  lanes.assign(width, Lane(9));
  for (size_t r = 0; r < 9; ++r) {
    const Lane& fields = rows[grid_rows[r]].fields;
    if (rows[grid_rows[r]].is_title && fields.size() != width)
      throw bad_cell(filled_fields(fields)[0], rows[grid_rows[r]].line);
    for (size_t c = 0; c < std::min(width, fields.size()); ++c) {
      lanes[c][r] = fields[c];
    }
  }
  used.clear();
  for (size_t c = 0; c < width; ++c) {
    const bool named = header && rows[*header].fields.size() == width &&
                       !rows[*header].fields[c].empty();
    if (named || !filled_fields(lanes[c]).empty()) used.push_back(c);
  }
  const std::optional<size_t> index = take_label(lanes, &used, &in_doubt);
  const Places grid_columns = choose_nine(used, index ? *index + 1 : 0, width,
                                          "column", rows[grid_rows[0]].line);

  Grid grid{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    const std::string& field = lanes[grid_columns[cell % 9]][cell / 9];
    const std::optional<int> value = cell_value(field);
    if (!value) throw bad_cell(field, rows[grid_rows[cell / 9]].line);
    grid[cell] = *value;
  }
  if (in_doubt && has_clash(grid)) {
    throw BadInput(
        "cannot tell whether the numbers in order are labels or cells; "
        "remove the labels, or the empty padding",
        rows[grid_rows[0]].line);
  }
  return grid;
}

}  // namespace sudoku
