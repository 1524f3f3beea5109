// Copyright 2026 The ai-course-solvers contributors.
// The header for your own programs: the homework's agents, and the packed game
// that the tools search.
#pragma once

#include "nim/agents.h"
#include "nim/tools/packed.h"
