// Copyright 2026 The ai-course-solvers contributors.
// The entry point.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "puzzle8/astar.h"
#include "puzzle8/observer.h"
#include "puzzle8/tools/problem.h"  // for your own programs; not used here

namespace puzzle8 {

// For 16 tiles, or the heuristic "patterns".
std::optional<Moves> solve_large(const Board& initial, const Board& goal,
                                 HeuristicName name);

// A shortest list of the cells that the blank moves to, or nothing if the goal
// cannot be reached. Throws std::invalid_argument for an unknown heuristic or a
// bad board.
inline std::optional<Moves> solve(const std::vector<int>& initial,
                                  const std::vector<int>& goal,
                                  std::string_view hname) {
  const Board from({initial.begin(), initial.end()});
  const Board to({goal.begin(), goal.end()});
  const HeuristicName name = heuristic_named(hname);
  if (from.size() > 9 || name == HeuristicName::kPatterns) {
    return solve_large(from, to, name);
  }
  if (!is_reachable(from, to)) return std::nullopt;
  NoObserver observer;
  return astar(from, to, Heuristic(name, to), &observer);
}

}  // namespace puzzle8
