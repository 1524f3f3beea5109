// Copyright 2026 The ai-course-solvers contributors.
// The command line of puzzle8.
#pragma once

#include <optional>

#include "common/tools/program.h"
#include "puzzle8/solve.h"
#include "puzzle8/tools/settings.h"

namespace puzzle8 {

// Solves the problem, and obeys --stats, --explain and --max-nodes as it goes.
std::optional<Moves> solve_watched(const Problem& problem,
                                   const Settings& settings,
                                   common::Stats* stats);

// Reads the command line and runs `homework`, unless an option such as --check
// asks for other work. Returns the exit code.
int run_command(int argc, char** argv, common::Action<Settings> homework);

}  // namespace puzzle8
