// Copyright 2026 The ai-course-solvers contributors.
// The handout's entry point, and the choice of inference behind it.
#pragma once

#include <optional>
#include <vector>

#include "kenken/backtrack.h"
#include "kenken/gac/search.h"
#include "kenken/puzzle.h"

namespace kenken {

// The digit of each cell, or nothing if the puzzle has no solution. Throws
// std::invalid_argument if the puzzle is invalid.
std::optional<Solution> kksolve(const std::vector<Cage>& cages);

enum class Inference { kForward, kGac };

inline Inference default_inference(const Puzzle& puzzle) {
  return puzzle.size() <= 4 ? Inference::kForward : Inference::kGac;
}

// Stops once it has `wanted` solutions.
template <typename Observer>
Found solve(const Puzzle& puzzle, Inference inference, int64_t wanted,
            Observer* observer) {
  if (inference == Inference::kForward) {
    return Backtracking(puzzle, observer).search(wanted);
  }
  return gac::Search(puzzle, observer).search(wanted);
}

// The same, with no observer.
Found solve(const Puzzle& puzzle, Inference inference, int64_t wanted);

}  // namespace kenken
