// Copyright 2026 The ai-course-solvers contributors.
// The rules of the sliding-tile puzzle. Cells are numbered in row order, tile 0
// is the blank, and a move is the cell that the blank moves to.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <string>
#include <vector>

#include "common/error.h"

namespace puzzle8 {

using Cell = int;
using Moves = std::vector<Cell>;

constexpr int kMaxCells = 16;

// Rows apart plus columns apart.
inline int distance(int width, Cell a, Cell b) {
  return std::abs(a / width - b / width) + std::abs(a % width - b % width);
}

// For each cell, the cells next to it: up, left, right and down.
inline std::vector<Moves> neighbours(int width) {
  std::vector<Moves> cells(width * width);
  for (Cell a = 0; a < width * width; ++a) {
    for (Cell b = 0; b < width * width; ++b) {
      if (distance(width, a, b) == 1) cells[a].push_back(b);
    }
  }
  return cells;
}

class Board {
 public:
  // Throws unless the tiles are 0 to 8, or 0 to 15, once each.
  explicit Board(const std::vector<int64_t>& tiles)
      : width_(tiles.size() == 16 ? 4 : 3) {
    if (static_cast<int>(tiles.size()) != size()) {
      throw common::BadInput("the board has " + std::to_string(tiles.size()) +
                             (tiles.size() == 1 ? " tile" : " tiles") +
                             "; expected 9 or 16, with 0 for the blank");
    }
    for (Cell cell = 0; cell < size(); ++cell) {
      const int64_t tile = tiles[cell];
      const bool twice = std::count(tiles.begin(), tiles.end(), tile) > 1;
      if (twice || tile < 0 || tile >= size()) {
        throw common::BadInput("tile " + std::to_string(tile) +
                               (twice ? " occurs twice" : " is out of range"));
      }
      tiles_ |= static_cast<uint64_t>(tile) << (4 * cell);
    }
    blank_ = find(0);
  }

  // 0, 1, 2, ...
  static Board in_order(int width) {
    std::vector<int64_t> tiles(width * width);
    std::iota(tiles.begin(), tiles.end(), 0);
    return Board(tiles);
  }

  int width() const { return width_; }
  int size() const { return width_ * width_; }
  Cell blank() const { return blank_; }
  int at(Cell cell) const { return tiles_ >> (4 * cell) & 15; }
  Cell find(int tile) const {
    Cell cell = 0;
    while (at(cell) != tile) ++cell;
    return cell;
  }

  const Moves& moves() const {
    static const std::vector<Moves> small = neighbours(3);
    static const std::vector<Moves> large = neighbours(4);
    return (width_ == 3 ? small : large)[blank_];
  }

  Board after(Cell move) const {
    const uint64_t tile = at(move);
    Board board = *this;
    board.tiles_ += (tile << (4 * blank_)) - (tile << (4 * move));
    board.blank_ = move;
    return board;
  }

  uint64_t key() const { return tiles_; }
  bool operator==(const Board& other) const { return tiles_ == other.tiles_; }

 private:
  uint64_t tiles_ = 0;  // four bits a cell, cell 0 lowest
  int width_;
  Cell blank_;
};

// A move swaps the contents of two cells, and takes the blank one step. So the
// number of swaps between two boards and the distance between their blanks must
// be both even or both odd. Every board that passes this test can be reached.
inline bool is_reachable(const Board& initial, const Board& goal) {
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
