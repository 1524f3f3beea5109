// Copyright 2026 The ai-course-solvers contributors.
// The steps that a search reports. This observer ignores them, at no cost.
#pragma once

#include "puzzle8/board.h"

namespace puzzle8 {

struct NoObserver {
  void expand(const Board& /*board*/, int /*g*/, int /*h*/) {}
  // A child is made. It is kept if this is the shortest way to it so far.
  void generate() {}
  void keep(const Board& /*child*/, int /*g*/, int /*h*/) {}
  void drop(const Board& /*child*/) {}
  // Iterative deepening starts a round in which f may not pass the bound.
  void deepen(int /*bound*/) {}
};

}  // namespace puzzle8
