// Copyright 2026 The ai-course-solvers contributors.
// The rules of the sliding-tile puzzle. Cells are numbered in row order, tile 0
// is the blank, and a move is the cell that the blank moves to.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <vector>

namespace puzzle8 {

using Cell = int;
using Moves = std::vector<Cell>;

constexpr int kMaxCells = 16;

// Rows apart plus columns apart.
inline int distance(int width, Cell a, Cell b) {
  return std::abs(a / width - b / width) + std::abs(a % width - b % width);
}

// For each cell, the cells next to it: up, left, right and down.
std::vector<Moves> neighbours(int width);

class Board {
 public:
  // Throws unless the tiles are 0 to 8, or 0 to 15, once each.
  explicit Board(const std::vector<int64_t>& tiles);

  // 0, 1, 2, ...
  static Board in_order(int width);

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
bool is_reachable(const Board& initial, const Board& goal);

}  // namespace puzzle8
