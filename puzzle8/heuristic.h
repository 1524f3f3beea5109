// Copyright 2026 The ai-course-solvers contributors.
// Two estimates of the moves left: the number of tiles out of place, and the
// sum of their distances from home. Neither counts the blank, so neither ever
// overestimates.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "puzzle8/board.h"

namespace puzzle8 {

enum class HeuristicName { kTilesOut, kCityBlock, kPatterns };

HeuristicName heuristic_named(std::string_view name);

class Heuristic {
 public:
  Heuristic(HeuristicName name, const Board& goal);
  int operator()(const Board& board) const;

 private:
  std::array<std::array<uint8_t, kMaxCells>, kMaxCells> cost_{};  // tile, cell
};

}  // namespace puzzle8
