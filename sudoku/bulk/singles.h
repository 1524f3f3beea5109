// Copyright 2026 The ai-course-solvers contributors.
// What --method ac3 and hidden give, without the queue of arcs.
#pragma once

#include "sudoku/solve.h"

namespace sudoku::bulk {

// Fills in the cells that solve() would with kAc3 or kHidden. False if that
// finds a contradiction.
bool place_singles(Method method, Grid* grid);

}  // namespace sudoku::bulk
