// Copyright 2026 The ai-course-solvers contributors.
// The handout's two agents. Each plays the first of the best moves, or nothing
// if no token is left. They throw std::invalid_argument for bad piles, and
// common::LimitReached if the search would take too long.
#pragma once

#include <optional>

#include "nim/piles.h"

namespace nim {

std::optional<Move> minimax(const Piles& piles, Rules rules = Rules::kNormal);
std::optional<Move> alphabeta(const Piles& piles, Rules rules = Rules::kNormal);

}  // namespace nim
