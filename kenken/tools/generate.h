// Copyright 2026 The ai-course-solvers contributors.
// New puzzles.
#pragma once

#include "common/random.h"
#include "kenken/puzzle.h"

namespace kenken {

// A puzzle with one solution and connected cages of up to four cells.
Puzzle generate(int size, common::Random* random);

}  // namespace kenken
