// Copyright 2026 The ai-course-solvers contributors.
// The header for your own programs: the homework's players, with alphabeta()
// and the watched searches that the tools add.
#pragma once

#include "tic-tac-toe/players.h"
#include "tic-tac-toe/tools/search.h"
