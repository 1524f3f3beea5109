// Copyright 2026 The ai-course-solvers contributors.
// The second half of reading a grid: which rows and columns are the grid's.
#pragma once

#include <vector>

#include "sudoku/grid.h"
#include "sudoku/read/rows.h"

namespace sudoku {

// Sets headers, index columns and padding aside. Throws common::BadInput unless
// there is exactly one way to be left with nine rows of nine cells.
Grid find_grid(std::vector<Row> rows);

}  // namespace sudoku
