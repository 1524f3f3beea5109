// Copyright 2026 The ai-course-solvers contributors.
// The command line of tictactoe.
#pragma once

#include <optional>

#include "common/tools/program.h"
#include "tic-tac-toe/libraries.h"

namespace tictactoe {

// The library that --rand names, if it is given.
std::optional<Library> library_of(const common::Options& options);

// Reads the command line and runs `homework`, unless an option such as --check
// asks for other work. Returns the exit code.
int run_command(int argc, char** argv, common::Action homework);

}  // namespace tictactoe
