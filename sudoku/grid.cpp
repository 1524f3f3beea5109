// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/grid.h"

#include <algorithm>

namespace sudoku {

Domains domains_of(const Grid& clues) {
  Domains domains;
  for (Cell cell = 0; cell < kCells; ++cell) {
    domains[cell] = clues[cell] == 0 ? kAllDigits : DigitSet::only(clues[cell]);
  }
  return domains;
}

Grid decided_cells(const Domains& domains) {
  Grid grid{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (domains[cell].is_single()) grid[cell] = domains[cell].lowest();
  }
  return grid;
}

int count_unknown(const Grid& grid) {
  return std::count(grid.begin(), grid.end(), 0);
}

std::optional<Cell> peer_with(const Grid& grid, Cell cell, int digit) {
  for (const Cell peer : kPeers[cell]) {
    if (grid[peer] == digit) return peer;
  }
  return std::nullopt;
}

}  // namespace sudoku
