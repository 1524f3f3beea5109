// Copyright 2026 The ai-course-solvers contributors.
// Finds the stretches of a text that may each be a row of the grid.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sudoku {

struct Record {
  int64_t line;
  std::string text;  // without brackets and quotes
  bool is_prose = false;
};

// A record is a line or, where there are brackets, an innermost list. Throws
// common::BadInput.
std::vector<Record> read_records(std::string_view text);

}  // namespace sudoku
