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

// Whether misère play has reached the ending in which only the number of piles
// counts, because none has two tokens.
bool is_misere_ending(const Piles& piles, Rules rules);

// Whether the player to move can force a win.
bool is_winning(const Piles& piles, Rules rules);

// At most one for each pile, lowest pile first.
std::vector<Move> winning_moves(const Piles& piles, Rules rules);

// The move that the searches play: the first winning one, or else the first
// legal one. Nothing if no tokens are left.
std::optional<Move> nimsum(const Piles& piles, Rules rules = Rules::kNormal);

// Tells on standard error how the rule finds that move.
void explain_nimsum(const Piles& piles, Rules rules);

}  // namespace nim
