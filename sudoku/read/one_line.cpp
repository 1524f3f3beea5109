// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/one_line.h"

#include <algorithm>
#include <cstring>
#include <string>

#include "common/strings.h"
#include "sudoku/formats.h"

namespace sudoku {
namespace {

constexpr common::CharSet kBetweenFields(common::kBetweenItems);

// With sums in place of branches or a table, a loop over these tests can work
// on many cells at a time.
bool is_clue(char c) { return static_cast<uint8_t>(c - '1') < 9; }
uint8_t one_if_cell(char c) {
  static_assert(kCellSigns == "0123456789*._-?xX");
  return is_clue(c) + (c == '0') + (c == '*') + (c == '.') + (c == '_') +
         (c == '-') + (c == '?') + (c == 'x') + (c == 'X');
}

// Takes the next field that is long enough to be a grid, less a row at most.
std::string_view next_long_field(std::string_view* text) {
  constexpr size_t kLength = kCells - 9;
  while (text->size() >= kLength) {
    size_t start = kLength;
    while (start > 0 && !kBetweenFields.has((*text)[start - 1])) --start;
    text->remove_prefix(start);
    if (start > 0) continue;
    size_t end = kLength;
    while (end < text->size() && !kBetweenFields.has((*text)[end])) ++end;
    const std::string_view field = text->substr(0, end);
    text->remove_prefix(end);
    return field;
  }
  return {};
}

// Whether each column is a word or a small number, such as puzzle_01 or 7. What
// a spreadsheet leaves of a puzzle is neither: nothing, NaN, #NUM! or 9.06E+79.
bool holds_only_names(std::string_view columns) {
  for (columns = common::trim(columns, " \"'[{"); !columns.empty();) {
    const size_t end = std::min(columns.find_first_of(",;\t|"), columns.size());
    const std::string_view name = common::trim(columns.substr(0, end), " \"'");
    if (!(common::has_word(name) || common::is_integer(name)) ||
        common::count_of(name, kCellSigns) >= 9)
      return false;
    columns.remove_prefix(std::min(end + 1, columns.size()));
  }
  return true;
}

// Whether the field has 81 cells. Throws if it nearly has.
bool is_whole_grid(std::string_view field, int64_t line) {
  Grid grid;
  if (field.size() == kCells && read_run(field, &grid)) return true;
  // A field with slashes is nine rows, or an address.
  if (common::contains(field, "/") ||
      common::count_of(field, kCellSigns) < kCells / 2)
    return false;
  if (const size_t bad = field.find_first_not_of(kCellSigns);
      bad != common::kNowhere)
    throw bad_cell(common::first_character(field.substr(bad)), line);
  throw common::BadInput(
      common::cat("found ", field.size(), " cells in one run; expected 81"),
      line);
}

}  // namespace

bool read_run(std::string_view text, Grid* grid) {
  if (text.size() < kCells ||
      (text.size() > kCells && !kBetweenFields.has(text[kCells])))
    return false;
  uint8_t count = 0;
  uint8_t* cell = grid->data();
  for (const char c : std::string_view(text.data(), kCells)) {
    count += one_if_cell(c);
    *cell++ = is_clue(c) ? c - '0' : 0;
  }
  return count == kCells;
}

bool has_cells(std::string_view text) {
  return common::cells_in(text, kCellSigns) >= 9 || first_run(text);
}

std::optional<common::Match> first_run(std::string_view text) {
  // Most lines start with the grid, and then there is no need to search.
  for (std::string_view field = common::trim(text, ","); !field.empty();
       field = next_long_field(&text)) {
    if (Grid grid; read_run(field, &grid))
      return {{field.substr(0, kCells),
               std::memchr(grid.data(), 0, kCells) == nullptr}};
  }
  return std::nullopt;
}

std::string_view find_run(const common::Line& line) {
  std::string_view full;  // It may be the solution of a puzzle that was lost.
  for (std::string_view rest = line.text, field;
       !(field = next_long_field(&rest)).empty();) {
    if (!is_whole_grid(field, line.number)) continue;
    if (!full.empty()) return full;
    if (!common::made_of(field, "123456789") ||
        holds_only_names(line.text.substr(0, field.data() - line.text.data())))
      return field;
    full = field;
  }
  if (full.empty()) return {};
  throw common::BadInput(
      "found a solution, but no puzzle of 81 cells before it", line.number);
}

common::BadInput bad_cell(std::string_view found, int64_t line) {
  return common::BadInput(
      common::cat("found ", common::quote(found),
                  "; expected 1 to 9, or one of 0 * . _ - ? x"),
      line);
}

}  // namespace sudoku
