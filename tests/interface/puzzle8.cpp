// Copyright 2026 The ai-course-solvers contributors.
// A user's program. It exits with 0 if the documented interface works.
#include "puzzle8/astar.h"
#include "puzzle8/idastar.h"
#include "puzzle8/observer.h"
#include "puzzle8/solve.h"

int main() {
  using puzzle8::Board;
  using puzzle8::HeuristicName;
  const puzzle8::Moves path = {1, 0};
  const Board initial({1, 4, 2, 3, 0, 5, 6, 7, 8});
  const Board goal = Board::in_order(3);
  const Board large = Board::in_order(4);
  const puzzle8::Heuristic h(HeuristicName::kCityBlock, goal);
  puzzle8::NoObserver quiet;
  return !(
      puzzle8::solve({1, 4, 2, 3, 0, 5, 6, 7, 8}, {0, 1, 2, 3, 4, 5, 6, 7, 8},
                     "tilesout") == path &&
      puzzle8::astar(initial, goal, h, &quiet) == path &&
      puzzle8::IdaStar(goal, h, &quiet).search(initial) == path &&
      puzzle8::solve({large.after(1).after(5), large, HeuristicName::kPatterns},
                     &quiet) == path);
}
