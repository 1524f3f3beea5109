// Copyright 2026 The ai-course-solvers contributors.
// How many positions minimax would visit, counted without searching.
#pragma once

#include "nim/piles.h"

namespace nim {

constexpr double kMaxSteps = 1e8;

// With the table, each position's moves are tried once.
double steps_with_table(const Piles& piles);

// Without it there is a node for each sequence of moves. Exact up to kMaxSteps;
// beyond that, only known to be larger.
double plain_tree_size(const Piles& piles);

}  // namespace nim
