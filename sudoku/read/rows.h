// Copyright 2026 The ai-course-solvers contributors.
// The first half of reading a grid: from lines to titles and rows of cells.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/read/lines.h"
#include "sudoku/formats.h"

namespace sudoku {

using Fields = std::vector<std::string_view>;

struct Row {
  common::Line line;
  Fields fields;  // not yet known to be cells
  Form form = Form::kRows;
  bool is_title = false;
};

// The digit in a field such as 7, 7.0, * or None; 0 for an unknown cell.
std::optional<int> cell_value(std::string_view field);

// Whether the lines that could be rows have half of a grid's cells between
// them.
bool is_half_a_grid(const Fields& lines);

// The rows of a plain text without comments, which they point into. Throws
// common::BadInput.
std::vector<Row> read_rows(std::string_view text);

}  // namespace sudoku
