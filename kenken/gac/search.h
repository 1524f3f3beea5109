// Copyright 2026 The ai-course-solvers contributors.
// Backtracking that maintains arc consistency, and the events that it reports.
#pragma once

#include <cstdint>
#include <vector>

#include "kenken/backtrack.h"

namespace kenken::gac {

// A cage, or else some lines next to each other.
struct Reason {
  Line first;
  Line last;
  const Cage* cage = nullptr;
};

// A listener may stop the search by throwing.
struct Listener {
  virtual ~Listener() = default;

  // As in kenken/observer.h.
  virtual void assign(Cell cell, int digit, DigitSet options) = 0;
  virtual void retract(Cell cell, int digit) = 0;
  virtual void prune(Cell, DigitSet, DigitSet, const Cage&) {}

  // The cage has too many fillings for a table, so the search tries sets of
  // digits in segments. settle() says that a segment has one set left.
  virtual void large_cage(const Cage&) {}
  virtual void assign_set(const std::vector<Cell>&, DigitSet) {}
  virtual void retract_set(const std::vector<Cell>&, DigitSet) {}
  virtual void settle(const std::vector<Cell>&, DigitSet, Reason) {}

  // In the line, the cage with this cell must do without the digits `taken`,
  // and is the only one that can hold the digits `needed`.
  virtual void share(Line, Cell, DigitSet /*taken*/, DigitSet /*needed*/) {}
  virtual void dead_end(Reason) {}
  virtual void restart() {}

  // The search adds to it, in steps of some 6 ns.
  int64_t work = 0;
  // Whether prune(), settle() and share() are worth working out.
  bool follows_prunings = false;
};

// Stops once it has `wanted` solutions.
Found search(const Puzzle& puzzle, int64_t wanted, Listener* listener);

}  // namespace kenken::gac
