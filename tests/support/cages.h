// Copyright 2026 The ai-course-solvers contributors.
// The rules of KenKen, written without any of the solver's code.
#pragma once

#include <vector>

#include "kenken/puzzle.h"

namespace tests {

// Whether the digits are a Latin square in which every cage, taken left to
// right in some order, makes its target.
bool solves(const std::vector<kenken::Cage>& cages,
            const std::vector<int>& digits);

}  // namespace tests
