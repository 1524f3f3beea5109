// Copyright 2026 The ai-course-solvers contributors.
// The steps of reading a grid: from text to fields, from those to rows, and
// from those to the nine by nine cells. They throw common::BadInput.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/text/text.h"
#include "common/text/titles.h"
#include "sudoku/formats.h"

namespace sudoku {

constexpr common::Shape kShape = {"0123456789*._-xX", 9, true};
constexpr std::string_view kAroundGrids = " \t,;:=|\"'[](){}";
constexpr char kExpectedCell[] = "; expected 1 to 9, or one of 0 * . _ - x";

constexpr uint8_t kNoCell = 128;
inline constexpr std::array<uint8_t, 256> kCellOfSign = [] {
  std::array<uint8_t, 256> cells{};
  for (uint8_t& cell : cells) cell = kNoCell;
  for (const char sign : kShape.signs) cells[sign] = 0;
  for (int digit = 0; digit <= 9; ++digit) cells['0' + digit] = digit;
  return cells;
}();

using Fields = std::vector<std::string>;

struct Row {
  int64_t line;
  Fields fields;
  Form form = Form::kRows;
  bool is_title = false;  // it has words, but may still be a damaged row
};

// The rows between two titles, with any header, index column and padding.
using Sheet = std::vector<Row>;

// The digit in a field such as 7, 7.0, * or None; 0 for an unknown cell.
std::optional<int> cell_value(std::string_view field);
// The fields of a table row, or else the cells of any other.
Row read_row(const common::Line& line);
// Whether a field holds all 81 cells. It throws if the field nearly does.
bool is_whole_grid(std::string_view field, int64_t line);

// Finds the rows, without titles, rules, frames, quotes and brackets.
std::vector<Sheet> read_sheets(const std::vector<common::Line>& lines);

// Sets headers, index columns and padding aside. There must be exactly one way
// to be left with nine rows of nine cells.
Grid find_grid(Sheet rows);

}  // namespace sudoku
