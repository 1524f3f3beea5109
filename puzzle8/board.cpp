// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/board.h"

#include <cstdlib>
#include <vector>

#include "common/error.h"
#include "common/strings.h"

namespace puzzle8 {

using common::BadInput;
using common::cat;

int distance(int width, Cell a, Cell b) {
  return std::abs(a / width - b / width) + std::abs(a % width - b % width);
}

Board::Board(const std::vector<int64_t>& tiles)
    : width_(tiles.size() == 16 ? 4 : 3) {
  if (tiles.size() != 9 && tiles.size() != 16) {
    throw BadInput(cat("the board has ", common::counted(tiles.size(), "tile"),
                       "; expected 9 or 16, with 0 for the blank"));
  }
  std::array<bool, kMaxCells> seen{};
  for (Cell cell = 0; cell < size(); ++cell) {
    const int64_t tile = tiles[cell];
    const bool in_range = tile >= 0 && tile < size();
    if (!in_range || seen[tile]) {
      throw BadInput(cat("the board has tile ", tile, in_range ? " twice" : "",
                         "; expected each of 0 to ", size() - 1, " once"));
    }
    seen[tile] = true;
    tiles_ |= static_cast<uint64_t>(tile) << (4 * cell);
    if (tile == 0) blank_ = cell;
  }
}

Board Board::in_order(int width) {
  std::vector<int64_t> tiles(width * width);
  for (size_t cell = 0; cell < tiles.size(); ++cell) tiles[cell] = cell;
  return Board(tiles);
}

Cell Board::find(int tile) const {
  Cell cell = 0;
  while (at(cell) != tile) ++cell;
  return cell;
}

// A move swaps two cells' contents and takes the blank one step. So the parity
// of the permutation stays tied to that of the blank's distance, and that is
// the only obstacle.
bool is_reachable(const Board& initial, const Board& goal) {
  if (initial.size() != goal.size()) {
    throw BadInput(cat("the board has ", initial.size(), " tiles and the goal ",
                       goal.size(), "; expected the same number"));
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
