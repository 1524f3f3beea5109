// Copyright 2026 The ai-course-solvers contributors.
// Sliding-tile boards, handled without any of the solver's code.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "common/random.h"

namespace tests {

using Tiles = std::vector<int>;

Tiles tiles_in_order(int count);

// The board after the blank has gone to each cell; nothing if it cannot.
std::optional<Tiles> replay(Tiles tiles, const std::vector<int>& moves);

// A random walk that never steps straight back.
Tiles scramble(Tiles tiles, int steps, common::Random* random);

// Breadth-first distances from a 3x3 goal.
std::map<Tiles, int> distances_from(const Tiles& goal);

}  // namespace tests
