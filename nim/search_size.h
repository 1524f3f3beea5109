// Copyright 2026 The ai-course-solvers contributors.
// The limits on a search: its steps and its table.
#pragma once

#include <cstdint>

#include "common/error.h"
#include "common/game_search.h"
#include "nim/piles.h"

namespace nim {

constexpr int64_t kMaxSteps = 100'000'000;
constexpr double kMaxPositions = 1 << 27;  // a byte each

// How many nodes minimax visits without the table: one for each sequence of
// moves. The count is exact as long as it is within the limit on steps.
double plain_tree_size(const Piles& piles);

common::LimitReached too_many_steps();

// The steps that a search may take. Throws common::LimitReached at once if it
// is sure to need more, or too large a table.
int64_t allowed_steps(const Piles& piles, common::GameAlgorithm algorithm,
                      bool memo);

}  // namespace nim
