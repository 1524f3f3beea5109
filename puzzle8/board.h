// Copyright 2026 The ai-course-solvers contributors.
// The rules of the sliding-tile puzzle, 3x3 or 4x4. Cells are numbered in row
// order, tile 0 is the blank, and a move is the cell that the blank moves to.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace puzzle8 {

using Cell = int;
using Moves = std::vector<Cell>;

constexpr int kMaxCells = 16;

// The cells next to one cell, in ascending order.
struct Neighbours {
  std::array<uint8_t, 4> cells{};
  int count = 0;

  constexpr const uint8_t* begin() const { return cells.data(); }
  constexpr const uint8_t* end() const { return cells.data() + count; }
};

constexpr std::array<Neighbours, kMaxCells> neighbour_table(int width) {
  std::array<Neighbours, kMaxCells> table{};
  for (Cell cell = 0; cell < width * width; ++cell) {
    auto& [cells, count] = table[cell];
    if (cell >= width) cells[count++] = cell - width;
    if (cell % width > 0) cells[count++] = cell - 1;
    if (cell % width < width - 1) cells[count++] = cell + 1;
    if (cell < width * (width - 1)) cells[count++] = cell + width;
  }
  return table;
}

inline constexpr auto kNeighbours3 = neighbour_table(3);
inline constexpr auto kNeighbours4 = neighbour_table(4);

// Rows apart plus columns apart.
int distance(int width, Cell a, Cell b);

// One of 2^bits places in a hash table, for a board packed into a word.
constexpr uint64_t hash_of(uint64_t tiles, int bits) {
  return tiles * 0x9E3779B97F4A7C15 >> (64 - bits);
}

class Board {
 public:
  // Throws common::BadInput unless the tiles are 0 to 8, or 0 to 15, once each.
  explicit Board(const std::vector<int64_t>& tiles);
  // 0, 1, 2, ...
  static Board in_order(int width);

  int width() const { return width_; }
  int size() const { return width_ * width_; }
  Cell blank() const { return blank_; }
  int at(Cell cell) const { return tiles_ >> (4 * cell) & 15; }
  Cell find(int tile) const;

  const Neighbours& moves() const {
    return (width_ == 3 ? kNeighbours3 : kNeighbours4)[blank_];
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
  uint8_t width_;
  uint8_t blank_ = 0;
};

// Throws common::BadInput if the boards differ in size.
bool is_reachable(const Board& initial, const Board& goal);

}  // namespace puzzle8
