// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/board.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "common/error.h"
#include "common/strings.h"

namespace puzzle8 {

std::vector<Moves> neighbours(int width) {
  std::vector<Moves> cells(width * width);
  for (Cell a = 0; a < width * width; ++a) {
    for (Cell b = 0; b < width * width; ++b) {
      if (distance(width, a, b) == 1) cells[a].push_back(b);
    }
  }
  return cells;
}

Board::Board(const std::vector<int64_t>& tiles)
    : width_(tiles.size() == 16 ? 4 : 3) {
  if (static_cast<int>(tiles.size()) != size()) {
    throw common::BadInput(
        common::cat("the board has ", common::counted(tiles.size(), "tile"),
                    "; expected 9 or 16, with 0 for the blank"));
  }
  for (Cell cell = 0; cell < size(); ++cell) {
    const int64_t tile = tiles[cell];
    const bool twice = std::count(tiles.begin(), tiles.end(), tile) > 1;
    if (twice || tile < 0 || tile >= size()) {
      throw common::BadInput(common::cat(
          "tile ", tile, twice ? " occurs twice" : " is out of range"));
    }
    tiles_ |= static_cast<uint64_t>(tile) << (4 * cell);
  }
  blank_ = find(0);
}

Board Board::in_order(int width) {
  std::vector<int64_t> tiles(width * width);
  std::iota(tiles.begin(), tiles.end(), 0);
  return Board(tiles);
}

bool is_reachable(const Board& initial, const Board& goal) {
  if (initial.size() != goal.size()) {
    throw common::BadInput("the board and the goal differ in size");
  }
  int parity = distance(goal.width(), initial.blank(), goal.blank());
  for (Cell a = 0; a < goal.size(); ++a) {
    for (Cell b = 0; b < a; ++b) {
      parity += (initial.at(b) > initial.at(a)) + (goal.at(b) > goal.at(a));
    }
  }
  return parity % 2 == 0;
}

}  // namespace puzzle8
