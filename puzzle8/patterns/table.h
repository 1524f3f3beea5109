// Copyright 2026 The ai-course-solvers contributors.
// A pattern database. For every placement of a group of tiles, it knows their
// distance: how many moves of those tiles it takes to bring them home. Moves of
// other tiles are not counted, so the distances of separate groups add up.
//
// A move makes the distance d into d + 1 or d - 1. Those two differ in bit 1
// (the bit worth 2), so the table keeps only that bit of each distance.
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
  // The table for the tiles that belong in `homes`, when the blank belongs in
  // `pocket`. It is built on first use, and kept until the program ends.
  // Several threads may call this at once.
  static const PatternTable& of(CellSet homes, CellSet pocket,
                                CellSet board = 0xFFFF);
  PatternTable(const Placements& placements, CellSet homes, CellSet pocket);

  const Placements& placements() const { return placements_; }
  // A placement's bit is number zone * row_size + order.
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
