// Copyright 2026 The ai-course-solvers contributors.
// Judges an answer by the rules alone.
#pragma once

#include <string_view>

#include "common/numbers.h"
#include "common/tools/check.h"
#include "kenken/puzzle.h"

namespace kenken {

common::Fault check_digits(const Puzzle& puzzle, const common::Numbers& digits);

// Only the answer None needs to know whether the puzzle `is_solvable`.
common::Fault check_file(const Puzzle& puzzle, common::Once<bool>* is_solvable,
                         std::string_view bytes, bool strict = false);

}  // namespace kenken
