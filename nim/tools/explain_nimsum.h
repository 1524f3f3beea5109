// Copyright 2026 The ai-course-solvers contributors.
// --explain for the agent that uses Bouton's rule.
#pragma once

#include "nim/piles.h"

namespace nim {

// Tells on standard error how the rule finds its move.
void explain_nimsum(const Piles& piles, Rules rules);

}  // namespace nim
