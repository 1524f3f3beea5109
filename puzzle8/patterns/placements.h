// Copyright 2026 The ai-course-solvers contributors.
// Every way to place a group of tiles on the board, and the moves between those
// placements. Here the group is A, B and C, and the blank is _:
//
//   . A . .    cells   the set of cells that the group's tiles fill
//   B _ . C    order   the tiles read row by row, here ABC; orders are numbered
//   . . . .    pocket  where the blank can go without moving A, B or C
//   . . . .    zone    the cells and the pocket together
//
// A placement is a zone and an order. A sideways move keeps the order, and a
// move up or down changes all of a zone's orders alike. So a zone has a row of
// bits, one for each order, and breadth-first search moves whole rows.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzle8/board.h"

namespace puzzle8 {

// Bit c stands for cell c of the 4x4 board. A 3x3 board uses its top left part.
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
    uint32_t borders = 0;  // a bit for each border that a tile can cross
  };
  // What becomes of a placement when one of its tiles crosses a border.
  struct Crossing {
    uint16_t zone = 0;
    uint16_t reordering = 0;  // a row of `reorderings`; row 0 changes nothing
  };

  Placements(int count, CellSet board);

  uint16_t zone(CellSet cells, Cell blank) const;

  int tiles;
  unsigned row_size;  // how many orders, rounded up to a multiple of 128
  std::vector<Zone> zones;
  std::vector<Crossing> crossings;    // by zone and border
  std::vector<uint16_t> reorderings;  // a row maps each order to the new one

 private:
  void number_zones(CellSet board);
  int add_reordering(int from, int to);

  std::vector<uint16_t> first_zone_;  // by set of cells
};

}  // namespace puzzle8
