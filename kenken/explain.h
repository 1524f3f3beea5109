// Copyright 2026 The ai-course-solvers contributors.
// Tells the events of kenken/observer.h in words, on standard error.
#pragma once

#include <string>

#include "kenken/puzzle.h"

namespace kenken {

class Explainer {
 public:
  explicit Explainer(const Puzzle& puzzle);

  void assign(Cell cell, int digit, DigitSet options);
  static void retract(Cell cell, int digit);
  void prune(Cell cell, DigitSet from, DigitSet to, Line by) const;
  void prune(Cell cell, DigitSet from, DigitSet to, const Cage& by) const;
  void share(Line line, Cell cell, DigitSet taken, DigitSet needed) const;
  void dead_end(Line line) const;
  void dead_end(const Cage& cage) const;
  static void large_cage(const Cage& cage);
  static void restart();
  static void conclude(int64_t solutions);

 private:
  const Puzzle& puzzle_;
  int64_t steps_ = 0;
};

}  // namespace kenken
