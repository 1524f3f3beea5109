// Copyright 2026 The ai-course-solvers contributors.
// The events that the searches report.
#pragma once

#include "puzzle8/board.h"

namespace puzzle8 {

// Ignores every event, at no cost. An observer may stop a search by throwing.
struct NoObserver {
  // Any search has made a child. The move back is never made.
  void generate() {}

  // A* has taken a board off the frontier.
  void expand(const Board& /*board*/, int /*g*/, int /*h*/) {}
  // A* has put a child on the frontier, or dropped it as no improvement.
  void keep(const Board& /*child*/, int /*g*/, int /*h*/) {}
  void drop(const Board& /*child*/) {}

  // IDA* starts a round in which f may not pass `bound`.
  void deepen(int /*bound*/) {}
};

}  // namespace puzzle8
