// Copyright 2026 The ai-course-solvers contributors.
// Gives each line its kind, once. A line in doubt may be a row, and the count
// decides whether it is.
#pragma once

#include <cstddef>
#include <string_view>

#include "sudoku/read/counter.h"
#include "sudoku/read/row.h"

namespace sudoku {

// Whether a line is a row, whatever stands around it.
bool is_plain_row(const Row& row);

// Whether a line could be a row of a grid that we have not yet seen.
bool has_shape_of_row(const Row& row);

// What stands before the cells of a row. Each is more telling than the last.
enum class Names {
  kNone,
  kNumbers,   // or the first cell, in a table with padding
  kWords,     // such as B or Row 2
  kFreeWords  // such as "first" or VII, which do not show what comes next
};

// What the lines around one that is not a plain row have shown.
struct Neighbours {
  // Moves down past a line that has its kind, and is no gap.
  void pass(const Row& row);
  // Learns from a sure row, above or below.
  void see(const Row& row);

  Signs unknowns = 0;    // how they write an unknown cell, if that is known
  bool has_run = false;  // as in Row
  Names names = Names::kNone;
  std::string_view name_above;  // of the very next lines
  std::string_view name_below;
  size_t below_header = 0;  // how far below a line that may be one, or else 0
  size_t doubts_above = 0;  // lines with clues since the last sure row
};

// For a line that is not a plain row.
Kind kind_of(const Row& row, const Neighbours& near);

}  // namespace sudoku
