// Copyright 2026 The ai-course-solvers contributors.
// One line of a grid, split into cells. All later steps work on these values.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/formats.h"
#include "sudoku/read/counter.h"

namespace sudoku {

// What a field holds: a place in kCellSigns, or one of the two below.
using Sign = uint8_t;
constexpr Sign kEmpty = kCellSigns.size();
constexpr Sign kNoCell = kEmpty + 1;

// The sign of a field such as 7, 7.0, * or None.
Sign sign_of(std::string_view field);
constexpr uint8_t digit_of(Sign sign) { return sign <= 9 ? sign : 0; }

// A set of signs, with a bit for each.
using Signs = uint32_t;
constexpr Signs only(Sign sign) { return Signs{1} << sign; }
constexpr Signs signs_in(std::string_view text) {
  Signs signs = 0;
  for (const char c : text) signs |= only(kCellSigns.find(c));
  return signs;
}
constexpr Signs kWrittenUnknowns = signs_in("0*._-?xX");
constexpr Signs kStrokes = signs_in("*._-") | only(kEmpty);

struct Row {
  void add(Sign sign);
  Sign at(size_t i) const {
    return i < cells.size() && i < size ? cells[i] : kEmpty;
  }
  bool has(Signs some) const { return (signs & some) != 0; }
  bool is_empty() const { return written + bad == 0; }
  // Whether it is nine good cells, or 81.
  bool is_whole() const { return (size == 9 || size == kCells) && bad == 0; }
  // Whether it has nine names, or counts 0 to 8 or 1 to 9, as a header does.
  // One more name may stand in the corner.
  bool may_be_labels() const;
  // The signs that it has for an unknown cell. Beside a written one, an empty
  // field is only padding.
  Signs unknowns() const {
    return signs & (has(kWrittenUnknowns) ? kWrittenUnknowns : only(kEmpty));
  }

  int64_t line = 0;
  Form form = Form::kRows;
  Kind kind = Kind::kRow;
  bool is_table = false;  // whether it was split at a separator
  bool has_run = false;   // of cells with nothing between them
  bool is_plain = false;  // whether it is a row, whatever stands around it
  Signs signs = 0;
  uint32_t size = 0;
  uint32_t written = 0;          // how many fields are cells, and not empty
  uint32_t bad = 0;              // how many are no cells
  std::array<Sign, 96> cells{};  // only padding may follow these
  std::string name;              // a table's first field that is not empty
  std::string bad_field;         // the last one
  std::string text;              // the whole line, unless it is a plain row
};
using Rows = std::vector<Row>;

// Adds cells that stand in runs (53..7....) or apart (5 3 . . 7).
void add_signs(std::string_view text, Row* row);

// Splits a line at its separator if it is a row of a table, and else into
// single signs.
Row split_row(std::string_view text);

}  // namespace sudoku
