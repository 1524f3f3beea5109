// Copyright 2026 The ai-course-solvers contributors.
// Backtracking that maintains arc consistency, and the events that it reports.
#pragma once

#include <cstdint>
#include <vector>

#include "kenken/backtrack.h"

namespace kenken::gac {

// What led to a conclusion: the cage if it is set, or else a range of lines.
struct Reason {
  Line first;
  Line last;
  const Cage* cage = nullptr;
};

// A listener may stop the search by throwing.
struct Listener {
  virtual ~Listener() = default;

  // These three mean the same as in kenken/observer.h.
  virtual void assign(Cell cell, int digit, DigitSet options) = 0;
  virtual void retract(Cell cell, int digit) = 0;
  virtual void prune(Cell, DigitSet, DigitSet, const Cage&) {}

  // large_cage() says that a cage has too many fillings for a table. The search
  // then guesses a set of digits for a segment (see kenken/gac/segments.h), and
  // settle() says that a segment has only one possible set left.
  virtual void large_cage(const Cage&) {}
  virtual void assign_set(const std::vector<Cell>&, DigitSet) {}
  virtual void retract_set(const std::vector<Cell>&, DigitSet) {}
  virtual void settle(const std::vector<Cell>&, DigitSet, Reason) {}

  // Within the line, this cell's cage cannot hold the digits `taken`, and it
  // must hold the digits `needed`, because no other cage can.
  virtual void share(Line, Cell, DigitSet /*taken*/, DigitSet /*needed*/) {}
  virtual void dead_end(Reason) {}
  virtual void restart() {}

  // The search counts its work here. One unit takes about 6 nanoseconds.
  int64_t work = 0;
  // The search calls prune(), settle() and share() only if this is set.
  bool follows_prunings = false;
};

// Stops once it has `wanted` solutions.
Found search(const Puzzle& puzzle, int64_t wanted, Listener* listener);

}  // namespace kenken::gac
