// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/solve.h"

#include <vector>

namespace kenken {

Found solve(const Puzzle& puzzle, Inference inference, int64_t wanted) {
  NoObserver observer;
  return solve(puzzle, inference, wanted, &observer);
}

std::optional<Solution> kksolve(const std::vector<Cage>& cages) {
  const Puzzle puzzle(cages);
  return solve(puzzle, default_inference(puzzle), 1).first;
}

}  // namespace kenken
