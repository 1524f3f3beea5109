// Copyright 2026 The ai-course-solvers contributors.
// The command line of tictactoe.
#pragma once

#include "common/tools/program.h"
#include "tic-tac-toe/tools/settings.h"

namespace tictactoe {

// Reads the command line and runs `homework`, unless an option such as --check
// asks for other work. Returns the exit code.
int run_command(int argc, char** argv, common::Action<Settings> homework);

}  // namespace tictactoe
