// Copyright 2026 The ai-course-solvers contributors.
// The steps that a search reports. This observer ignores them, at no cost.
#pragma once

#include "kenken/puzzle.h"

namespace kenken {

struct NoObserver {
  // The search tries one of a cell's `options`, and later gives that up.
  void assign(Cell /*cell*/, int /*digit*/, DigitSet /*options*/) {}
  void retract(Cell /*cell*/, int /*digit*/) {}
  // The cell's domain shrinks, because of a line or because of a cage.
  void prune(Cell /*cell*/, DigitSet /*from*/, DigitSet /*to*/, Line /*by*/) {}
  void prune(Cell /*cell*/, DigitSet /*from*/, DigitSet /*to*/,
             const Cage& /*by*/) {}
};

}  // namespace kenken
