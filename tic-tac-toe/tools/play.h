// Copyright 2026 The ai-course-solvers contributors.
// A person against the agent.
#pragma once

#include "tic-tac-toe/tools/agent.h"

namespace tictactoe {

// A terminal shows the game for a person. A file or pipe gets a plain record.
// The person takes the side to move.
void play_person(Board board, Agent* agent);

}  // namespace tictactoe
