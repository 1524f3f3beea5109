// Copyright 2026 The ai-course-solvers contributors.
// Two aids to search that are not in the textbook. Without them, a grid with
// few clues can take millions of guesses.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "sudoku/grid.h"

namespace sudoku {

class Branching {
 public:
  // Chooses the open cell whose number of digits, divided by its weight, is the
  // least. The weight grows each time that one of the cell's units fails the
  // test below, which draws the search to the hard part of the grid.
  std::optional<Cell> choose_cell(const Domains& domains) const {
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

  // The pigeonhole test: a unit fails if, say, three of its cells share two
  // digits. The result is true if `alive` is true and no unit fails.
  template <typename Observer>
  bool test_units(const Domains& domains, bool alive, Observer* observer) {
    for (Unit unit = 0; unit < kUnitCount; ++unit) {
      DigitSet owners[10];  // the domain of the cell that has each digit
      DigitSet free = DigitSet::up_to(9);
      for (const Cell cell : kUnits[unit]) {
        DigitSet asked;
        if (seat(domains[cell], owners, &free, &asked)) continue;
        if (alive) observer->crowded(unit, asked, domains);
        alive = false;
        ++failures_[unit];
        break;
      }
    }
    return alive;
  }

 private:
  // Gives the cell a free digit, or else one whose owner can take another.
  static bool seat(DigitSet cell, DigitSet* owners, DigitSet* free,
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

  std::array<int64_t, kUnitCount> failures_{};
};

}  // namespace sudoku
