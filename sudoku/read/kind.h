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
  // Learns from the nearest sure row above, and from the nearest below.
  void see(const Row& row);

  Signs unknowns = 0;  // how they write an unknown cell, if that is known
  Names names = Names::kNone;
  std::string_view name_above;  // of the very next lines
  std::string_view name_below;
  bool is_ninth_below_header = false;
  size_t doubts_above = 0;  // lines with clues since the last sure row
};

Kind kind_of(const Row& row, const Neighbours& near);

// Whether a line that is not sure to be a row has what might be clues.
bool may_hold_clues(const Row& row);

}  // namespace sudoku
