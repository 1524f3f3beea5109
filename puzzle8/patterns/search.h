// Copyright 2026 The ai-course-solvers contributors.
// Shortest paths from pattern databases. The goal must be reachable.
#pragma once

#include <functional>

#include "puzzle8/board.h"

namespace puzzle8 {

// As in puzzle8/observer.h, but children are counted many at a time. Either may
// stop the search by throwing.
struct PatternEvents {
  std::function<void(int bound)> deepen;
  std::function<void(int children)> generate;
};

// On 16 tiles this is IDA*, and finds the path of puzzle8/idastar.h. On 9, one
// table has every distance, and the path walks down it.
Moves pattern_search(const Board& initial, const Board& goal,
                     const PatternEvents& events);

}  // namespace puzzle8
