// Copyright 2026 The ai-course-solvers contributors.
// Sudoku grids as 81 characters, handled without any of the solver's code.
#pragma once

#include <string>
#include <string_view>

#include "common/random.h"

namespace tests {

// The same puzzle with its digits renamed and its lines reordered.
std::string random_symmetry(std::string_view grid, common::Random* random);

// Whether `answer` is a full, legal grid that keeps the clues.
bool completes(std::string_view clues, std::string_view answer);

// By plain backtracking, up to `limit`.
int count_solutions(std::string clues, int limit);

}  // namespace tests
