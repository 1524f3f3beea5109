// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/solve.h"

namespace sudoku {

std::optional<Grid> solve(const Grid& clues, Method method) {
  NoObserver observer;
  return solve(clues, method, &observer);
}

}  // namespace sudoku
