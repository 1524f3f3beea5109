// Copyright 2026 The ai-course-solvers contributors.
// The fast solver, which runs sixteen depth-first searches side by side.
#pragma once

#include <cstdint>
#include <vector>

#include "sudoku/bulk/step.h"
#include "sudoku/grid.h"

namespace sudoku::bulk {

struct Task {
  Grid grid;              // the clues; a limit of 1 puts the solution here
  int64_t solutions = 0;  // at most the limit
  int64_t nodes = 0;
};

const Step* fastest_step();

// Finds up to `limit` solutions of each task. A task gets the same grid and
// count with any step, and whatever the other tasks are.
void solve_all(std::vector<Task>* tasks, int64_t limit,
               const Step* step = fastest_step());

}  // namespace sudoku::bulk
