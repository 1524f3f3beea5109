// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/branching.h"

namespace sudoku {

std::optional<Cell> Branching::choose_cell(const Domains& domains) const {
  std::optional<Cell> best;
  int64_t best_size = 1;
  int64_t best_weight = 0;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (domains[cell].is_single()) continue;
    int64_t weight = 1;
    for (const Unit unit : units_of(cell)) weight += failures_[unit];
    if (domains[cell].size() * best_weight >= best_size * weight) continue;
    best = cell;
    best_size = domains[cell].size();
    best_weight = weight;
  }
  return best;
}

bool Branching::seat(DigitSet cell, DigitSet* owners, DigitSet* free,
                     DigitSet* asked) {
  const DigitSet spare = cell & *free;
  for (const int digit : spare.empty() ? cell - *asked : spare) {
    asked->insert(digit);
    if (spare.empty() && !seat(owners[digit], owners, free, asked)) continue;
    owners[digit] = cell;
    free->erase(digit);
    return true;
  }
  return false;
}

}  // namespace sudoku
