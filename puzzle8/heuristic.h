// Copyright 2026 The ai-course-solvers contributors.
// The handout's two estimates of the moves left. Neither counts the blank, so
// neither ever overestimates.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "puzzle8/board.h"

namespace puzzle8 {

enum class HeuristicName { kTilesOut, kCityBlock, kPatterns };

// Throws common::BadInput for an unknown name.
HeuristicName heuristic_named(std::string_view name);
HeuristicName default_heuristic(const Board& board);

// kTilesOut counts the tiles that are out of place. kCityBlock adds up how far
// each one is from its place.
class Heuristic {
 public:
  Heuristic(HeuristicName name, const Board& goal);

  int operator()(const Board& board) const {
    int estimate = 0;
    for (Cell cell = 0; cell < board.size(); ++cell) {
      estimate += cost_[board.at(cell)][cell];
    }
    return estimate;
  }

 private:
  std::array<std::array<uint8_t, kMaxCells>, kMaxCells> cost_{};  // tile, cell
};

}  // namespace puzzle8
