// Copyright 2026 The ai-course-solvers contributors.
// A* graph search.
#pragma once

#include <cstdint>
#include <optional>
#include <queue>
#include <vector>

#include "puzzle8/best_costs.h"
#include "puzzle8/board.h"
#include "puzzle8/heuristic.h"

namespace puzzle8 {

struct Node {
  Board board;
  int g;       // moves from the initial board
  int parent;  // its place in the list of nodes; the root is its own parent
};

// The frontier gives the lowest f first. Among equals it gives the lowest h,
// which seems nearest the goal, and then the newest node.
struct FrontierEntry {
  int f;
  int h;
  int node;

  // All three as one number, which is quick to compare: the larger the better.
  int64_t priority() const { return node - (int64_t{256 * f + h} << 32); }
  bool operator<(const FrontierEntry& other) const {
    return priority() < other.priority();
  }
};

// The moves that lead from the root to the node numbered `last`.
Moves path_to(int last, const std::vector<Node>& nodes);

// A shortest path, or nothing if there is none.
template <typename Observer>
std::optional<Moves> astar(const Board& initial, const Board& goal,
                           const Heuristic& heuristic, Observer* observer) {
  std::vector<Node> nodes = {{initial, 0, 0}};
  BestCosts best_g;
  best_g[initial] = 0;
  std::priority_queue<FrontierEntry> frontier;
  frontier.push({heuristic(initial), heuristic(initial), 0});

  while (!frontier.empty()) {
    const FrontierEntry entry = frontier.top();
    frontier.pop();
    const auto [board, g, parent] = nodes[entry.node];
    if (g > best_g[board]) continue;  // a shorter way has replaced it
    observer->expand(board, g, entry.h);
    if (board == goal) return path_to(entry.node, nodes);

    for (const Cell move : board.moves()) {
      if (move == nodes[parent].board.blank()) continue;  // the move back
      const Board child = board.after(move);
      observer->generate();
      int& best = best_g[child];
      if (best <= g + 1) {
        observer->drop(child);
        continue;
      }
      best = g + 1;
      const int h = heuristic(child);
      observer->keep(child, g + 1, h);
      frontier.push({g + 1 + h, h, static_cast<int>(nodes.size())});
      nodes.push_back({child, g + 1, entry.node});
    }
  }
  return std::nullopt;
}

}  // namespace puzzle8
