// Copyright 2026 The ai-course-solvers contributors.
#include <optional>
#include <string>
#include <vector>

#include "common/plain_numbers.h"
#include "puzzle8/formats.h"
#include "puzzle8/solve.h"

namespace puzzle8 {

std::vector<int> read_tiles(const std::string& text) {
  if (text.size() != 9) return common::numbers_in(text);
  std::vector<int> tiles(9);
  for (Cell cell = 0; cell < 9; ++cell) tiles[cell] = text[cell] - '0';
  return tiles;
}

std::optional<Moves> solve_large(const Board&, const Board&, HeuristicName) {
  throw common::BadInput("expected 9 tiles, and tilesout or cityblock");
}

}  // namespace puzzle8
