// Copyright 2026 The ai-course-solvers contributors.
// Two estimates of the moves left: the number of tiles out of place, and the
// sum of their distances from home. Neither counts the blank, so neither ever
// overestimates.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "common/error.h"
#include "puzzle8/board.h"

namespace puzzle8 {

enum class HeuristicName { kTilesOut, kCityBlock, kPatterns };

inline HeuristicName heuristic_named(std::string_view name) {
  if (name == "tilesout") return HeuristicName::kTilesOut;
  if (name == "cityblock") return HeuristicName::kCityBlock;
  if (name == "patterns") return HeuristicName::kPatterns;
  throw common::BadInput("unknown heuristic '" + std::string(name) +
                         "'; expected tilesout, cityblock or patterns");
}

class Heuristic {
 public:
  Heuristic(HeuristicName name, const Board& goal) {
    for (int tile = 1; tile < goal.size(); ++tile) {
      for (Cell cell = 0; cell < goal.size(); ++cell) {
        const int steps = distance(goal.width(), cell, goal.find(tile));
        cost_[tile][cell] =
            name == HeuristicName::kTilesOut ? steps > 0 : steps;
      }
    }
  }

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
