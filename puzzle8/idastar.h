// Copyright 2026 The ai-course-solvers contributors.
// Iterative-deepening A*, for boards whose A* frontier would not fit in memory.
#pragma once

#include <algorithm>
#include <climits>
#include <optional>

#include "puzzle8/board.h"
#include "puzzle8/heuristic.h"

namespace puzzle8 {

template <typename Observer>
class IdaStar {
 public:
  IdaStar(const Board& goal, const Heuristic& heuristic, Observer* observer)
      : goal_(goal), heuristic_(heuristic), observer_(observer) {}

  // The first shortest path in dictionary order. The goal must be reachable.
  Moves search(const Board& initial) {
    for (int bound = heuristic_(initial);; bound = next_bound_) {
      if (const std::optional<Moves> path = round(initial, bound)) return *path;
    }
  }

  // One round: the first path to the goal on which f stays within the bound.
  std::optional<Moves> round(const Board& initial, int bound) {
    observer_->deepen(bound);
    path_.clear();
    next_bound_ = INT_MAX;
    return extend(initial, initial.blank(), bound) ? std::optional(path_)
                                                   : std::nullopt;
  }

 private:
  // Depth-first search of the boards whose f is within the bound.
  bool extend(const Board& board, Cell came_from, int bound) {
    const int f = static_cast<int>(path_.size()) + heuristic_(board);
    if (f > bound) {
      next_bound_ = std::min(next_bound_, f);
      return false;
    }
    if (board == goal_) return true;
    for (const Cell move : board.moves()) {
      if (move == came_from) continue;
      observer_->generate();
      path_.push_back(move);
      if (extend(board.after(move), board.blank(), bound)) return true;
      path_.pop_back();
    }
    return false;
  }

  Board goal_;
  Heuristic heuristic_;
  Observer* observer_;
  Moves path_;
  int next_bound_ = 0;
};

}  // namespace puzzle8
