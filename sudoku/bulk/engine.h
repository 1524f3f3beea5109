// Copyright 2026 The ai-course-solvers contributors.
// The tuned solver: sixteen depth-first searches side by side.
#pragma once

#include <cstdint>
#include <vector>

#include "sudoku/bulk/step.h"
#include "sudoku/grid.h"

namespace sudoku::bulk {

struct Task {
  Grid grid;              // the clues; with a limit of 1, then the solution
  int64_t solutions = 0;  // at most the limit
  int64_t nodes = 0;
};

Step fastest_step();

// Finds up to `limit` solutions of each task. Neither the step nor the other
// tasks have any effect on a task's grid or count.
void solve_all(std::vector<Task>* tasks, int64_t limit,
               Step step = fastest_step());

}  // namespace sudoku::bulk
