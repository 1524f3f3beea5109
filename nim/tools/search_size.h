// Copyright 2026 The ai-course-solvers contributors.
// The limits on a search: its steps, its table and its stack.
#pragma once

#include <cstdint>
#include <functional>

#include "common/error.h"
#include "common/game_search.h"
#include "nim/piles.h"

namespace nim {

// How many nodes minimax visits without the table: one for each sequence of
// moves. The count is exact as long as it is within the limit on steps.
double plain_tree_size(const Piles& piles);

// The steps that a search may take. Throws common::LimitReached at once if it
// is sure to need more, or too large a table.
int64_t allowed_steps(const Piles& piles, common::GameAlgorithm algorithm,
                      bool memo);

common::LimitReached too_many_steps();

// An observer that stops a search when its steps run out.
template <typename Observer>
struct Limited : Observer {
  void enter(uint32_t state, common::Player player, common::Window window) {
    if (--steps_left < 0) throw too_many_steps();
    Observer::enter(state, player, window);
  }

  int64_t steps_left;
};

// A search calls itself once for each token. If that could be more than a small
// stack holds, the work runs on a thread with a large one.
void with_stack_for(const Piles& piles, const std::function<void()>& work);

}  // namespace nim
