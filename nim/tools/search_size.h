// Copyright 2026 The ai-course-solvers contributors.
// How many positions minimax would visit, counted without searching.
#pragma once

#include "nim/piles.h"

namespace nim {

constexpr double kMaxSteps = 1e8;

// Without the table there is a node for each sequence of moves. Exact up to
// kMaxSteps; beyond that, only known to be larger.
double plain_tree_size(const Piles& piles);

}  // namespace nim
