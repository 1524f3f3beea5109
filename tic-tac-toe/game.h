// Copyright 2026 The ai-course-solvers contributors.
// The header for your own programs: the players, and the searches that they
// use.
#pragma once

#include "tic-tac-toe/players.h"
#include "tic-tac-toe/tools/search.h"
