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

struct Neighbours {
  std::array<uint8_t, 4> cells{};
  int count = 0;

  constexpr const uint8_t* begin() const { return cells.data(); }
  constexpr const uint8_t* end() const { return cells.data() + count; }
};

// In ascending order, as Board::moves() gives them.
inline constexpr auto kNeighbours4 = [] {
  std::array<Neighbours, kMaxCells> table{};
  for (Cell cell = 0; cell < kMaxCells; ++cell) {
    auto& [cells, count] = table[cell];
    if (cell >= 4) cells[count++] = cell - 4;
    if (cell % 4 > 0) cells[count++] = cell - 1;
    if (cell % 4 < 3) cells[count++] = cell + 1;
    if (cell < 12) cells[count++] = cell + 4;
  }
  return table;
}();

// The cells that the blank can reach without moving a tile in `filled`.
CellSet pocket_of(Cell blank, CellSet filled);

// Numbers the borders between neighbouring cells, from 0.
constexpr int kBorders = 24;
constexpr int border_between(Cell a, Cell b) {
  const Cell low = a < b ? a : b;
  return a / 4 == b / 4 ? low - low / 4 : 12 + low;
}

struct Placement {
  uint16_t zone;
  uint16_t order;
};

class PatternTable {
 public:
  // For the tiles that belong in `homes`, and a blank that belongs in `blank`.
  PatternTable(CellSet homes, Cell blank);

  // `home_of[c]` is the home of the tile in cell c.
  Placement placement(const std::array<uint8_t, kMaxCells>& home_of,
                      Cell blank) const;

  // After one of the group's tiles has crossed the border.
  Placement after(Placement placement, int border) const {
    const Crossing crossing = crossings_[placement.zone * kBorders + border];
    return {crossing.zone, reorderings_[crossing.reordering + placement.order]};
  }

  // An address, so that a search can fetch the entry ahead of time.
  const uint8_t* moves_needed(Placement placement) const {
    return &moves_[placement.zone * orders_ + placement.order];
  }

 private:
  struct Zone {
    CellSet cells;
    CellSet pocket;
  };
  static constexpr uint16_t kNoZone = UINT16_MAX;
  struct Crossing {
    uint16_t zone = kNoZone;
    uint16_t reordering = 0;  // where its row of reorderings_ starts
  };

  uint16_t zone(CellSet cells, Cell blank) const;
  void number_zones();
  void tabulate_reorderings();
  void tabulate_crossings();
  void search_from_goal(Cell blank);

  CellSet homes_;
  int tiles_;
  size_t orders_ = 1;  // tiles_ factorial
  std::vector<Zone> zones_;
  std::vector<uint16_t> first_zone_;  // by set of cells
  // What becomes of each order when the tile in one place moves to another.
  std::vector<uint16_t> reorderings_;
  std::vector<Crossing> crossings_;  // by zone and border
  std::vector<uint8_t> moves_;       // by zone and order
};

}  // namespace puzzle8
