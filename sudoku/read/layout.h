// Copyright 2026 The ai-course-solvers contributors.
// The second half of reading a grid: which rows and columns are the grid's.
#pragma once

#include <vector>

#include "sudoku/formats.h"
#include "sudoku/read/nines.h"
#include "sudoku/read/rows.h"

namespace sudoku {

// Sets titles, headers, rules and padding aside, and groups the other rows from
// `first` to `end` into grids.
std::vector<Group> group_rows(const Rows& rows, size_t first, size_t end);

// Sets an index column and padding aside. What is left must be nine rows of
// nine cells that stand together, or this throws common::BadInput.
Puzzle read_group(const Rows& rows, const Group& group);

// Both steps, for rows that must be one grid or one line of 81 cells.
Puzzle find_grid(const Rows& rows);

}  // namespace sudoku
