// Copyright 2026 The ai-course-solvers contributors.
// The events that the KenKen searches report.
#pragma once

#include "kenken/puzzle.h"

namespace kenken {

// Ignores every event, at no cost. An observer may stop a search by throwing.
struct NoObserver {
  // The search tries one of a cell's `options`, and later gives that up.
  void assign(Cell /*cell*/, int /*digit*/, DigitSet /*options*/) {}
  void retract(Cell /*cell*/, int /*digit*/) {}
  // The cell's domain shrinks, because of a line or because of a cage.
  void prune(Cell /*cell*/, DigitSet /*from*/, DigitSet /*to*/, Line /*by*/) {}
  void prune(Cell /*cell*/, DigitSet /*from*/, DigitSet /*to*/,
             const Cage& /*by*/) {}

  // Only arc consistency reports the rest.
  // The cage has too many fillings for a table.
  void large_cage(const Cage& /*cage*/) {}
  // Whether prunings are worth working out cell by cell.
  bool follows_prunings() const { return false; }
  // In the line, the cage with this cell must do without the digits `taken`,
  // and is the only one that can hold the digits `needed`.
  void share(Line /*line*/, Cell /*cell*/, DigitSet /*taken*/,
             DigitSet /*needed*/) {}
  // There is no way left to fill the line, or the cage.
  void dead_end(Line /*line*/) {}
  void dead_end(const Cage& /*cage*/) {}
  void restart() {}
};

}  // namespace kenken
