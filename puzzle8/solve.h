// Copyright 2026 The ai-course-solvers contributors.
// The handout's entry point, and the choice of search behind it.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/error.h"
#include "puzzle8/astar.h"
#include "puzzle8/idastar.h"
#include "puzzle8/patterns/search.h"

namespace puzzle8 {

// A shortest list of the cells that the blank moves to, or nothing if the goal
// cannot be reached. Throws std::invalid_argument for an unknown heuristic or a
// bad board.
std::optional<Moves> solve(const std::vector<int>& initial,
                           const std::vector<int>& goal,
                           std::string_view hname);

struct Problem {
  Board initial;
  Board goal;
  HeuristicName heuristic;
};

template <typename Observer>
std::optional<Moves> solve(const Problem& problem, Observer* observer) {
  const auto& [initial, goal, name] = problem;
  if (name == HeuristicName::kPatterns && initial.width() == 3) {
    throw common::BadInput(
        "the patterns heuristic needs 16 tiles; expected tilesout or "
        "cityblock");
  }
  if (!is_reachable(initial, goal)) return std::nullopt;
  if (name == HeuristicName::kPatterns) {
    return PatternSearch(initial, goal, observer).search();
  }
  const Heuristic heuristic(name, goal);
  if (initial.width() == 3) return astar(initial, goal, heuristic, observer);
  return IdaStar(goal, heuristic, observer).search(initial);
}

}  // namespace puzzle8
