// Copyright 2026 The ai-course-solvers contributors.
// The entry point, and the choice of a search for each kind of problem.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "puzzle8/astar.h"
#include "puzzle8/idastar.h"
#include "puzzle8/observer.h"
#include "puzzle8/patterns/search.h"

namespace puzzle8 {

struct Problem {
  Board initial;
  Board goal;
  HeuristicName heuristic;
  int64_t boards = 1;  // about how many the whole run solves
};

// Without a goal, it is 0, 1, 2, ... Without a heuristic, it is cityblock, or
// patterns for 16 tiles.
Problem problem_of(const Board& initial, const std::optional<Board>& goal,
                   std::optional<HeuristicName> heuristic);

template <typename Observer>
std::optional<Moves> solve(const Problem& problem, Observer* observer) {
  const auto& [initial, goal, name, boards] = problem;
  if (!is_reachable(initial, goal)) return std::nullopt;
  if (name == HeuristicName::kPatterns) {
    const auto generate = [observer](int children) {
      while (children-- > 0) observer->generate();
    };
    return pattern_search(
        initial, goal,
        {[observer](int bound) { observer->deepen(bound); }, generate}, boards);
  }
  const Heuristic heuristic(name, goal);
  if (initial.width() == 3) return astar(initial, goal, heuristic, observer);
  return IdaStar(goal, heuristic, observer).search(initial);
}

// A shortest list of the cells that the blank moves to, or nothing if the goal
// cannot be reached. Throws std::invalid_argument for an unknown heuristic or a
// bad board.
std::optional<Moves> solve(const std::vector<int>& initial,
                           const std::vector<int>& goal,
                           std::string_view hname);

}  // namespace puzzle8
