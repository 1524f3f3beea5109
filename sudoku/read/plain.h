// Copyright 2026 The ai-course-solvers contributors.
// The reader's first step. Most grids are cells and nothing else, so there is
// no title, label or padding for the later steps to set aside.
#pragma once

#include <string_view>

#include "sudoku/grid.h"

namespace sudoku {

// Reads the grid if the text starts with its 81 cells in one run.
bool read_run(std::string_view text, Grid* grid);

// Whether a line is just nine cells: in a table, or with any spaces and bars.
bool is_plain_row(std::string_view line);

// Reads the grid if the text is nine such lines, or one line of 81 cells, and
// writes all its unknown cells alike.
bool read_plain(std::string_view text, Grid* grid);

}  // namespace sudoku
