// Copyright 2026 The ai-course-solvers contributors.
// New 3x3 problems.
#pragma once

#include <optional>
#include <vector>

#include "common/random.h"
#include "puzzle8/board.h"

namespace puzzle8 {

// The boards that are exactly `depth` moves from the default goal, found by
// breadth-first search. Without a depth, all that are one move or more away.
std::vector<Board> boards_at(std::optional<int> depth);

// Draws `count` different boards from boards_at(depth). Throws common::BadInput
// if there are not so many.
std::vector<Board> generate(size_t count, std::optional<int> depth,
                            common::Random* random);

}  // namespace puzzle8
