// Copyright 2026 The ai-course-solvers contributors.
// Bouton's rule, which solves Nim without searching.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "nim/piles.h"

namespace nim {

// The exclusive-or of the piles.
int64_t nim_sum(const Piles& piles);

// Whether this is misère play and no pile has two tokens left. Then all that
// counts is how many piles there are.
bool is_misere_ending(const Piles& piles, Rules rules);

// Whether the player to move can force a win.
bool is_winning(const Piles& piles, Rules rules);

// A pile has at most one winning move. The lowest pile comes first.
std::vector<Move> winning_moves(const Piles& piles, Rules rules);

// The move that the searches play: the first winning one, or else the first
// legal one. Nothing if no tokens are left.
std::optional<Move> nimsum(const Piles& piles, Rules rules = Rules::kNormal);

}  // namespace nim
