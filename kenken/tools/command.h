// Copyright 2026 The ai-course-solvers contributors.
// The command line of kenken.
#pragma once

#include "common/tools/program.h"
#include "kenken/solve.h"

namespace kenken {

// The puzzle in FILE, or on standard input. Throws common::BadInput.
Puzzle read_problem(const common::Options& options);

// Solves the puzzle, and obeys --stats, --explain and the limits as it goes.
Found solve_watched(const Puzzle& puzzle, const common::Options& options,
                    common::Stats* stats);

// Reads the command line and runs `homework`, unless an option such as --check
// asks for other work. Returns the exit code.
int run_command(int argc, char** argv, common::Action homework);

}  // namespace kenken
