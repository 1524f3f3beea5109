// Copyright 2026 The ai-course-solvers contributors.
// All the placements of some number of tiles, and the moves between them.
//
//   . A . .    cells  the set of cells that the tiles fill
//   B _ . C    order  which tile is in which of them, read in row order (ABC),
//   . . . .           as the rank of a permutation
//   . . . .    zone   the cells, with the pocket of other cells that the blank
//                     is in; within a pocket it moves for free
//
// A sideways move keeps the order, and any move changes it in a way that does
// not depend on the rest of the placement. So there is a row of orders for each
// zone, and breadth-first search can move a whole row at a time.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzle8/board.h"

namespace puzzle8 {

// Bit c stands for cell c of the 4x4 board, whose corner a 3x3 board takes.
using CellSet = uint16_t;

constexpr int kFactorial[] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};

// How many of the cells come before `cell`.
inline int place_in(CellSet cells, Cell cell) {
  return __builtin_popcount(cells & ((1U << cell) - 1));
}

// The cells next to any of these.
constexpr CellSet around(unsigned cells) {
  return cells << 4 | cells >> 4 | (cells & 0x7777) << 1 |
         (cells & 0xEEEE) >> 1;
}

// The cells that the blank can reach among the `open` ones.
CellSet pocket_of(Cell blank, CellSet open);

// Numbers the borders between neighbouring cells, from 0.
constexpr int kBorders = 24;
constexpr int border_between(Cell a, Cell b) {
  const Cell low = a < b ? a : b;
  return a / 4 == b / 4 ? low - low / 4 : 12 + low;
}

struct Placements {
  struct Zone {
    CellSet cells;
    CellSet pocket;
    uint32_t borders = 0;  // a bit for each that a tile can cross
  };
  // What becomes of a placement when one of its tiles crosses a border.
  struct Crossing {
    uint16_t zone = 0;
    uint16_t reordering = 0;  // its row; 0 keeps the order
  };

  Placements(int count, CellSet board);

  uint16_t zone(CellSet cells, Cell blank) const;

  int tiles;
  unsigned row_size;  // the orders, rounded up to pairs of words of bits
  std::vector<Zone> zones;
  std::vector<Crossing> crossings;  // by zone and border
  std::vector<uint16_t> reorderings;

 private:
  void number_zones(CellSet board);
  int add_reordering(int from, int to);

  std::vector<uint16_t> first_zone_;  // by set of cells
};

}  // namespace puzzle8
