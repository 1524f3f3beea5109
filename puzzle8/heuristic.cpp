// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/heuristic.h"

#include <string>

#include "common/error.h"

namespace puzzle8 {

HeuristicName heuristic_named(std::string_view name) {
  if (name == "tilesout") return HeuristicName::kTilesOut;
  if (name == "cityblock") return HeuristicName::kCityBlock;
  if (name == "patterns") return HeuristicName::kPatterns;
  throw common::BadInput("unknown heuristic '" + std::string(name) +
                         "'; expected tilesout, cityblock or patterns");
}

Heuristic::Heuristic(HeuristicName name, const Board& goal) {
  for (int tile = 1; tile < goal.size(); ++tile) {
    for (Cell cell = 0; cell < goal.size(); ++cell) {
      const int steps = distance(goal.width(), cell, goal.find(tile));
      cost_[tile][cell] = name == HeuristicName::kTilesOut ? steps > 0 : steps;
    }
  }
}

int Heuristic::operator()(const Board& board) const {
  int estimate = 0;
  for (Cell cell = 0; cell < board.size(); ++cell) {
    estimate += cost_[board.at(cell)][cell];
  }
  return estimate;
}

}  // namespace puzzle8
