// Copyright 2026 The ai-course-solvers contributors.
// A person against the agent.
#pragma once

#include "tic-tac-toe/tools/check.h"

namespace tictactoe {

// The person takes the side to move.
void play_person(Board board, WatchedSearch* search);

}  // namespace tictactoe
