// Copyright 2026 The ai-course-solvers contributors.
// A person against the agent.
#pragma once

#include "nim/tools/agent.h"

namespace nim {

// The person moves first. There must be a token to take.
void play_person(Piles piles, Rules rules, Agent* agent);

}  // namespace nim
