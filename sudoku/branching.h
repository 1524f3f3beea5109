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
  std::optional<Cell> choose_cell(const Domains& domains) const;

  // The pigeonhole test: a unit fails if, say, three of its cells share two
  // digits. The result is true if `alive` is true and no unit fails.
  template <typename Observer>
  bool test_units(const Domains& domains, bool alive, Observer* observer) {
    for (Unit unit = 0; unit < kUnitCount; ++unit) {
      DigitSet owners[10];  // the domain of the cell that has each digit
      DigitSet free = kAllDigits;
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
                   DigitSet* asked);

  std::array<int64_t, kUnitCount> failures_{};
};

}  // namespace sudoku
