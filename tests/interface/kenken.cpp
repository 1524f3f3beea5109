// Copyright 2026 The ai-course-solvers contributors.
// A user's program. It exits with 0 if the documented interface works.
#include <numeric>
#include <vector>

#include "kenken/backtrack.h"
#include "kenken/observer.h"
#include "kenken/solve.h"

int main() {
  using kenken::Op;
  const kenken::Puzzle small({{6, Op::kAdd, {0, 1, 2, 3}}});
  kenken::Cage large{405, Op::kAdd, std::vector<int>(81)};
  std::iota(large.cells.begin(), large.cells.end(), 0);
  kenken::NoObserver quiet;
  return !(
      kenken::kksolve(small.cages()) == kenken::Solution({1, 2, 2, 1}) &&
      kenken::kksolve({large})->size() == 81 &&
      kenken::Backtracking(small, &quiet).search(9).count == 2 &&
      kenken::solve(small, kenken::Inference::kGac, 9, &quiet).count == 2 &&
      kenken::solve(small, kenken::default_inference(small), 9).count == 2);
}
