// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/solve.h"

#include <vector>

#include "puzzle8/observer.h"

namespace puzzle8 {

std::optional<Moves> solve(const std::vector<int>& initial,
                           const std::vector<int>& goal,
                           std::string_view hname) {
  NoObserver observer;
  return solve({Board({initial.begin(), initial.end()}),
                Board({goal.begin(), goal.end()}), heuristic_named(hname)},
               &observer);
}

}  // namespace puzzle8
