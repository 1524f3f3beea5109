// Copyright 2026 The ai-course-solvers contributors.
// The steps that the algorithms report. This observer ignores them, at no cost.
#pragma once

#include <cstddef>

#include "sudoku/grid.h"

namespace sudoku {

struct NoObserver {
  void remove(Cell /*cell*/, int /*digit*/, Cell /*peer*/, DigitSet /*left*/) {}
  // Some arcs have just joined AC-3's queue, and it now holds `waiting` arcs.
  void queue(size_t /*added*/, size_t /*waiting*/) {}
  void hidden_single(Unit /*unit*/, int /*digit*/, Cell /*cell*/) {}
  void no_place(Unit /*unit*/, int /*digit*/) {}
  void crowded(Unit /*unit*/, DigitSet /*digits*/, const Domains& /*all*/) {}
  void guess(Cell /*cell*/, int /*digit*/, DigitSet /*options*/) {}
  void retract(Cell /*cell*/, int /*digit*/) {}
};

}  // namespace sudoku
