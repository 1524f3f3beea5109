// Copyright 2026 The ai-course-solvers contributors.
// New 3x3 problems.
#pragma once

#include <optional>
#include <vector>

#include "common/tools/random.h"
#include "puzzle8/board.h"

namespace puzzle8 {

// `count` distinct boards, drawn evenly from those exactly `depth` moves from
// the default goal, or without a depth from all unsolved boards that can reach
// it. Throws common::BadInput if there are not so many.
std::vector<Board> generate(size_t count, std::optional<int> depth,
                            common::Random* random);

}  // namespace puzzle8
