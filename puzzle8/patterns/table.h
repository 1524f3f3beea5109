// Copyright 2026 The ai-course-solvers contributors.
// A pattern database: for some of the tiles, how many moves of their own they
// need to get home from any placement. Other tiles move for free, so the tables
// of disjoint groups can be added up.
//
// A move takes the distance one up or one down, and bit 1 of the new distance
// tells which. That bit is all that the table keeps.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzle8/patterns/placements.h"

namespace puzzle8 {

struct Placement {
  uint16_t zone;
  uint16_t order;
};

// `home_of[c]` is the home of the tile in cell c.
using Homes = std::array<uint8_t, kMaxCells>;

class PatternTable {
 public:
  // For the tiles that belong in `homes`, with the blank at home in `pocket`. A
  // table is built on first use and kept for the life of the program.
  // Thread-safe.
  static const PatternTable& of(CellSet homes, CellSet pocket,
                                CellSet board = 0xFFFF);
  PatternTable(const Placements& placements, CellSet homes, CellSet pocket);

  const Placements& placements() const { return placements_; }
  // By zone * row_size + order.
  const uint64_t* bits() const { return bits_.data(); }

  Placement placement(const Homes& home_of, Cell blank) const;
  // The borders that the tiles cross on a shortest way home.
  std::vector<int> way_home(Placement placement) const;

 private:
  const Placements& placements_;
  CellSet homes_;
  std::vector<uint64_t> bits_;
};

}  // namespace puzzle8
