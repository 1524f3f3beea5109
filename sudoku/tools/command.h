// Copyright 2026 The ai-course-solvers contributors.
// The command line of sudoku.
#pragma once

#include <optional>

#include "common/tools/program.h"
#include "sudoku/formats.h"
#include "sudoku/solve.h"

namespace sudoku {

// The method that --method asks for, or else search.
Method method_of(const common::Options& options);

// The form that --form asks for, or else the `usual` one.
Form form_of(const common::Options& options, Form usual);

// Solves the puzzle by --method, and obeys --stats and --explain as it goes.
std::optional<Grid> solve_watched(const Grid& clues,
                                  const common::Options& options,
                                  common::Stats* stats);

// Reads the command line and runs `homework`, unless an option such as --check
// asks for other work. Returns the exit code.
int run_command(int argc, char** argv, common::Action homework);

}  // namespace sudoku
