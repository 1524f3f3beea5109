// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/solve.h"

#include <vector>

namespace puzzle8 {

Problem problem_of(const Board& initial, const std::optional<Board>& goal,
                   std::optional<HeuristicName> heuristic) {
  static const Board small = Board::in_order(3);
  static const Board large = Board::in_order(4);
  const bool is_small = initial.width() == 3;
  return {initial, goal.value_or(is_small ? small : large),
          heuristic.value_or(is_small ? HeuristicName::kCityBlock
                                      : HeuristicName::kPatterns)};
}

std::optional<Moves> solve(const std::vector<int>& initial,
                           const std::vector<int>& goal,
                           std::string_view hname) {
  const Board from({initial.begin(), initial.end()});
  const Board to({goal.begin(), goal.end()});
  NoObserver observer;
  return solve({from, to, heuristic_named(hname)}, &observer);
}

}  // namespace puzzle8
