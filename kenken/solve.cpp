// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/solve.h"

#include "kenken/observer.h"

namespace kenken {

std::optional<Solution> kksolve(const std::vector<Cage>& cages) {
  const Puzzle puzzle(cages);
  return solve(puzzle, default_inference(puzzle), 1).first;
}

int64_t default_max_nodes(const Puzzle& puzzle, Inference inference) {
  if (inference == Inference::kForward) return 5'000'000;
  return 500'000;
}

Found solve(const Puzzle& puzzle, Inference inference, int64_t wanted) {
  NoObserver observer;
  return solve(puzzle, inference, wanted, &observer);
}

}  // namespace kenken
