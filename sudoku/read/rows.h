// Copyright 2026 The ai-course-solvers contributors.
// The first half of reading a grid: from text to rows of fields.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/read/read.h"

namespace sudoku {

struct Row {
  int64_t line;
  std::vector<std::string> fields;
};

struct Sheet {
  std::vector<Row> rows;  // with any header, index column and padding
  Form form = Form::kRows;
};

// Drops titles, rules, frames, quotes and brackets from normalized text. Throws
// common::BadInput.
Sheet read_sheet(std::string_view text);

}  // namespace sudoku
