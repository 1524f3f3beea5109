// Copyright 2026 The ai-course-solvers contributors.
// The events that the Sudoku algorithms report.
#pragma once

#include "sudoku/grid.h"

namespace sudoku {

// Ignores every event, at no cost.
struct NoObserver {
  // AC-3 took `digit` from the cell because `peer` holds it. `left` remains.
  void remove(Cell /*cell*/, int /*digit*/, Cell /*peer*/, DigitSet /*left*/) {}
  // The cell is the only place for the digit in the unit.
  void hidden_single(Unit /*unit*/, int /*digit*/, Cell /*cell*/) {}
  // The digit has no place in the unit.
  void no_place(Unit /*unit*/, int /*digit*/) {}
  // More cells of the unit are confined to `digits` than there are of those.
  void crowded(Unit /*unit*/, DigitSet /*digits*/, const Domains& /*domains*/) {
  }
  // The search tries one of a cell's `options`, and later gives that up.
  void guess(Cell /*cell*/, int /*digit*/, DigitSet /*options*/) {}
  void retract(Cell /*cell*/, int /*digit*/) {}
};

}  // namespace sudoku
