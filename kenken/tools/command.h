// Copyright 2026 The ai-course-solvers contributors.
// The command line of kenken.
#pragma once

#include "common/tools/program.h"
#include "kenken/solve.h"
#include "kenken/tools/settings.h"

namespace kenken {

// The puzzle in FILE, or on standard input. Throws common::BadInput.
Puzzle read_problem(const Settings& settings);

// Solves the puzzle, and obeys --stats, --explain and the limits as it goes.
Found solve_watched(const Puzzle& puzzle, const Settings& settings,
                    common::Stats* stats);

// Reads the command line and runs `homework`, unless an option such as --check
// asks for other work. Returns the exit code.
int run_command(int argc, char** argv, common::Action<Settings> homework);

}  // namespace kenken
