// Copyright 2026 The ai-course-solvers contributors.
// Backtracking that maintains arc consistency, and the events that it reports.
#pragma once

#include <cstdint>

#include "kenken/backtrack.h"

namespace kenken::gac {

// A listener may stop the search by throwing.
struct Listener {
  virtual ~Listener() = default;

  // As in kenken/observer.h.
  virtual void assign(Cell cell, int digit, DigitSet options) = 0;
  virtual void retract(Cell cell, int digit) = 0;
  virtual void prune(Cell, DigitSet, DigitSet, const Cage&) {}

  // The cage has too many fillings for a table.
  virtual void large_cage(const Cage&) {}
  // In the line, the cage with this cell must do without the digits `taken`,
  // and is the only one that can hold the digits `needed`.
  virtual void share(Line, Cell, DigitSet /*taken*/, DigitSet /*needed*/) {}
  // There is no way left to fill the line, or the cage.
  virtual void dead_end(Line) {}
  virtual void dead_end(const Cage&) {}
  virtual void restart() {}

  // Whether prune() and share() are worth working out.
  bool follows_prunings = false;
};

// Stops once it has `wanted` solutions.
Found search(const Puzzle& puzzle, int64_t wanted, Listener* listener);

}  // namespace kenken::gac
