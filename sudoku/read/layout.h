// Copyright 2026 The ai-course-solvers contributors.
// The last step in reading a grid: from its rows to its cells, or to the words
// for what is wrong with it. Both functions throw common::BadInput.
#pragma once

#include "sudoku/formats.h"
#include "sudoku/read/counter.h"
#include "sudoku/read/row.h"

namespace sudoku {

// Sets the rows' names and the padding aside. What is left must be nine rows of
// nine cells.
Puzzle read_grid(const Rows& rows, const Verdict& verdict);

// For a file that is not one grid of nine lines. It may be one line of 81.
Puzzle read_one_line(const Rows& rows);

}  // namespace sudoku
