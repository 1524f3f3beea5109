// Copyright 2026 The ai-course-solvers contributors.
// A puzzle drawn with its cages. An empty solution leaves the cells blank.
#pragma once

#include <string>

#include "kenken/puzzle.h"

namespace kenken {

std::string draw_grid(const Puzzle& puzzle, const Solution& solution);

std::string draw_svg(const Puzzle& puzzle, const Solution& solution);

}  // namespace kenken
