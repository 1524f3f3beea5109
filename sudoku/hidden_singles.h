// Copyright 2026 The ai-course-solvers contributors.
// The reasoning that arc consistency lacks: every digit must occur in every
// unit, so a digit with one place in a unit goes there.
#pragma once

#include "sudoku/ac3.h"
#include "sudoku/grid.h"

namespace sudoku {

// Places hidden singles until there are none, and runs AC-3 after each. The
// domains must be arc consistent to begin with. False on a contradiction.
template <typename Observer>
bool place_hidden_singles(Domains* domains, Observer* observer) {
  for (Unit unit = 0, quiet_units = 0; quiet_units < kUnitCount;
       unit = (unit + 1) % kUnitCount) {
    DigitSet somewhere;
    DigitSet twice;
    for (const Cell cell : kUnits[unit]) {
      twice = twice | (somewhere & (*domains)[cell]);
      somewhere = somewhere | (*domains)[cell];
    }
    if (somewhere != kAllDigits) {
      observer->no_place(unit, (kAllDigits - somewhere).lowest());
      return false;
    }
    ++quiet_units;
    for (const Cell cell : kUnits[unit]) {
      const DigitSet only_here = (*domains)[cell] - twice;
      if (only_here.empty() || (*domains)[cell].is_single()) continue;
      observer->hidden_single(unit, only_here.lowest(), cell);
      if (!assign(domains, cell, only_here.lowest(), observer)) return false;
      quiet_units = 0;
    }
  }
  return true;
}

}  // namespace sudoku
