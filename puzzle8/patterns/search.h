// Copyright 2026 The ai-course-solvers contributors.
// Shortest paths from pattern databases. The goal must be reachable.
#pragma once

#include <functional>

#include "puzzle8/board.h"

namespace puzzle8 {

// These events are those of puzzle8/observer.h, except that generate() reports
// many children at a time. Either function may stop the search by throwing.
struct PatternEvents {
  std::function<void(int bound)> deepen;
  std::function<void(int children)> generate;
};

// On 16 tiles this is IDA*, and it finds the same path as puzzle8/idastar.h. On
// 9 tiles one table knows every distance, so no search is needed. The more
// `boards` a run has to solve, the sooner larger tables pay.
Moves pattern_search(const Board& initial, const Board& goal,
                     const PatternEvents& events, int64_t boards = 1);

}  // namespace puzzle8
