// Copyright 2026 The ai-course-solvers contributors.
// The second half of reading a grid: which rows and columns are the grid's.
#pragma once

#include <vector>

#include "sudoku/formats.h"
#include "sudoku/read/rows.h"

namespace sudoku {

// Sets titles, a header, an index column and empty padding aside. There must be
// exactly one way to be left with nine rows of nine cells, or one line of 81.
// Otherwise this throws common::BadInput.
Puzzle find_grid(std::vector<Row> rows);

}  // namespace sudoku
