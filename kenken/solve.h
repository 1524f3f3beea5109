// Copyright 2026 The ai-course-solvers contributors.
// The entry point.
#pragma once

#include <optional>
#include <vector>

#include "kenken/backtrack.h"
#include "kenken/observer.h"
#include "kenken/tools/inference.h"  // for your own programs; not used here

namespace kenken {

// For grids larger than 4x4.
std::optional<Solution> solve_large(const Puzzle& puzzle);

// The digit of each cell, or nothing if the puzzle has no solution. Throws
// std::invalid_argument if the puzzle is invalid.
inline std::optional<Solution> kksolve(const std::vector<Cage>& cages) {
  const Puzzle puzzle(cages);
  if (puzzle.size() > 4) return solve_large(puzzle);
  NoObserver observer;
  return Backtracking(puzzle, &observer).search(1).first;
}

}  // namespace kenken
