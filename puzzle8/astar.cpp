// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/astar.h"

#include <algorithm>
#include <vector>

namespace puzzle8 {

Moves path_to(int last, const std::vector<Node>& nodes) {
  Moves moves;
  for (int node = last; node != 0; node = nodes[node].parent) {
    moves.push_back(nodes[node].board.blank());
  }
  std::reverse(moves.begin(), moves.end());
  return moves;
}

}  // namespace puzzle8
