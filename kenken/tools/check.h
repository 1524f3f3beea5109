// Copyright 2026 The ai-course-solvers contributors.
// Judges an answer by the rules alone.
#pragma once

#include "common/text/numbers.h"
#include "common/tools/verdict.h"
#include "kenken/puzzle.h"

namespace kenken {

common::Fault check_digits(const Puzzle& puzzle, const common::Numbers& digits);

}  // namespace kenken
