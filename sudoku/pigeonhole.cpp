// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/pigeonhole.h"

#include <array>

namespace sudoku {
namespace {

constexpr Cell kNobody = -1;
using Owners = std::array<Cell, 10>;  // by digit

// Bipartite matching by augmenting paths: the cell takes a digit that is free,
// or whose owner can move on to another.
bool seat(const Domains& domains, Cell cell, Owners* owners, DigitSet* asked) {
  for (const int digit : domains[cell]) {
    if (asked->contains(digit)) continue;
    asked->insert(digit);
    const Cell owner = (*owners)[digit];
    if (owner == kNobody || seat(domains, owner, owners, asked)) {
      (*owners)[digit] = cell;
      return true;
    }
  }
  return false;
}

}  // namespace

std::optional<DigitSet> find_crowding(const Domains& domains, Unit unit) {
  Owners owners;
  owners.fill(kNobody);
  for (const Cell cell : kUnits[unit]) {
    DigitSet asked;
    // On failure, this cell and the owners it asked have no other digits.
    if (!seat(domains, cell, &owners, &asked)) return asked;
  }
  return std::nullopt;
}

}  // namespace sudoku
