// Copyright 2026 The ai-course-solvers contributors.
// A pattern database: for a few of the 15 tiles, how many moves of their own
// they need to get home from any placement. Other tiles move for free, so the
// tables of disjoint groups can be added up.
//
// A placement is stored as three things:
//
//   . A . .    cells  the set of cells that the group's tiles fill
//   B _ . C    order  which tile is in which of them, read in row order (ABC),
//   . . . .           as the rank of a permutation
//   . . . .    zone   the cells, with the pocket of other cells that the blank
//                     is in; within a pocket it moves for free
//
// A sideways move keeps the order, and any move changes it in a way that does
// not depend on the rest of the placement. So the table is a row of orders for
// each zone, and breadth-first search can move a whole row at a time.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzle8/board.h"

namespace puzzle8 {

// Bit c stands for cell c of the 4x4 board.
using CellSet = uint16_t;

constexpr int kMaxGroupSize = 6;

// __builtin_popcount is a library call unless the compiler may assume the
// instruction.
inline constexpr std::array<uint8_t, 256> kBitsInByte = [] {
  std::array<uint8_t, 256> bits{};
  for (int byte = 1; byte < 256; ++byte) bits[byte] = bits[byte / 2] + byte % 2;
  return bits;
}();

// How many of the cells come before `cell`.
inline int place_in(CellSet cells, Cell cell) {
  const unsigned before = cells & ((1U << cell) - 1);
  return kBitsInByte[before & 255] + kBitsInByte[before >> 8];
}

// The cells that the blank can reach without moving a tile in `filled`.
CellSet pocket_of(Cell blank, CellSet filled);

struct Placement {
  CellSet cells;
  uint16_t order;
};

class PatternTable {
 public:
  // For the tiles that belong in `homes`, and a blank that belongs in `blank`.
  PatternTable(CellSet homes, Cell blank);

  // `home_of[c]` is the home of the tile in cell c.
  Placement placement(const std::array<int8_t, kMaxCells>& home_of) const;

  Placement after(Placement placement, Cell from, Cell to) const {
    const CellSet cells = placement.cells ^ (1U << from) ^ (1U << to);
    return {cells, reordering(place_in(placement.cells, from),
                              place_in(cells, to))[placement.order]};
  }

  int moves_needed(Placement placement, Cell blank) const {
    return moves_[zone(placement.cells, blank) * orders_ + placement.order];
  }

 private:
  size_t zone(CellSet cells, Cell blank) const {
    const uint64_t zones = zones_[cells];
    return (zones >> 48) + (zones >> (3 * blank) & 7);
  }
  // What becomes of each order when the tile in one place moves to another.
  const uint16_t* reordering(int from, int to) const {
    return &reorderings_[(from * kMaxGroupSize + to) * orders_];
  }

  struct Zone {
    CellSet cells;
    CellSet pocket;
  };
  std::vector<Zone> number_zones();
  void tabulate_reorderings();
  void search_from_goal(const std::vector<Zone>& zones, Cell blank);
  void spread(Zone from, const uint16_t* orders, size_t count, uint8_t moves,
              std::vector<bool>* reached);

  CellSet homes_;
  int tiles_;
  size_t orders_ = 1;  // tiles_ factorial
  // By set of cells. Bits 48 to 63 number its first zone, and bits 3c to 3c + 2
  // say which of its pockets holds cell c.
  std::vector<uint64_t> zones_;
  std::vector<uint16_t> reorderings_;
  std::vector<uint8_t> moves_;
};

}  // namespace puzzle8
