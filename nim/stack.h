// Copyright 2026 The ai-course-solvers contributors.
// Room on the stack for a deep search.
#pragma once

#include <functional>

#include "nim/piles.h"

namespace nim {

// A search calls itself once for each token. If that could be more than a small
// stack holds, the work runs on a thread with a large one.
void with_stack_for(const Piles& piles, const std::function<void()>& work);

}  // namespace nim
