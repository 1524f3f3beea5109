// Copyright 2026 The ai-course-solvers contributors.
// The choice of search for a problem, with an observer.
#pragma once

#include <optional>

#include "puzzle8/astar.h"
#include "puzzle8/idastar.h"
#include "puzzle8/patterns/search.h"

namespace puzzle8 {

struct Problem {
  Board initial;
  Board goal;
  HeuristicName heuristic;
};

inline HeuristicName default_heuristic(const Board& board) {
  return board.width() == 3 ? HeuristicName::kCityBlock
                            : HeuristicName::kPatterns;
}

template <typename Observer>
std::optional<Moves> solve(const Problem& problem, Observer* observer) {
  const auto& [initial, goal, name] = problem;
  if (!is_reachable(initial, goal)) return std::nullopt;
  if (name == HeuristicName::kPatterns) {
    const auto generate = [observer](int children) {
      while (children-- > 0) observer->generate();
    };
    return pattern_search(
        initial, goal,
        {[observer](int bound) { observer->deepen(bound); }, generate});
  }
  const Heuristic heuristic(name, goal);
  if (initial.width() == 3) return astar(initial, goal, heuristic, observer);
  return IdaStar(goal, heuristic, observer).search(initial);
}

}  // namespace puzzle8
