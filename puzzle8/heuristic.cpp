// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/heuristic.h"

#include "common/encoding.h"
#include "common/error.h"
#include "common/strings.h"

namespace puzzle8 {

HeuristicName heuristic_named(std::string_view name) {
  if (name == "tilesout") return HeuristicName::kTilesOut;
  if (name == "cityblock") return HeuristicName::kCityBlock;
  if (name == "patterns") return HeuristicName::kPatterns;
  throw common::BadInput(
      common::cat("unknown heuristic ", common::quote(name),
                  "; expected tilesout, cityblock or, for 16 tiles, patterns"));
}

HeuristicName default_heuristic(const Board& board) {
  return board.width() == 3 ? HeuristicName::kCityBlock
                            : HeuristicName::kPatterns;
}

Heuristic::Heuristic(HeuristicName name, const Board& goal) {
  for (int tile = 1; tile < goal.size(); ++tile) {
    const Cell home = goal.find(tile);
    for (Cell cell = 0; cell < goal.size(); ++cell) {
      cost_[tile][cell] = name == HeuristicName::kTilesOut
                              ? cell != home
                              : distance(goal.width(), cell, home);
    }
  }
}

}  // namespace puzzle8
