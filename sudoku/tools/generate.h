// Copyright 2026 The ai-course-solvers contributors.
// New puzzles with one solution.
#pragma once

#include <optional>

#include "common/tools/random.h"
#include "sudoku/solve.h"

namespace sudoku {

// With `needs`, that is the weakest method that solves the puzzle. No clue can
// be taken out without losing uniqueness or passing that level.
Grid generate(std::optional<Method> needs, common::Random* random);

}  // namespace sudoku
