// Copyright 2026 The ai-course-solvers contributors.
// The header for your own programs: the agents, and the game that they search.
#pragma once

#include "nim/agents.h"
#include "nim/tools/packed.h"
