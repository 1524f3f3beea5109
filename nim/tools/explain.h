// Copyright 2026 The ai-course-solvers contributors.
// Bouton's rule as a worked solution. The searches are explained by
// common/tools/game_tree.h.
#pragma once

#include "nim/piles.h"

namespace nim {

// Writes to standard error.
void explain_nimsum(const Piles& piles, Rules rules);

}  // namespace nim
