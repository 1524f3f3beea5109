// Copyright 2026 The ai-course-solvers contributors.
// The command line of sudoku.
#pragma once

#include <optional>

#include "common/tools/program.h"
#include "sudoku/grid.h"
#include "sudoku/tools/settings.h"

namespace sudoku {

// Solves the puzzle by --method, and obeys --stats and --explain as it goes.
std::optional<Grid> solve_watched(const Grid& clues, const Settings& settings,
                                  common::Stats* stats);

// Reads the command line and runs `homework`, unless an option such as --check
// asks for other work. Returns the exit code.
int run_command(int argc, char** argv, common::Action<Settings> homework);

}  // namespace sudoku
