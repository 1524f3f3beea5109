// Copyright 2026 The ai-course-solvers contributors.
// Where in a unit a digit can go, given only the clues.
#pragma once

#include <string>
#include <string_view>

#include "sudoku/grid.h"

namespace sudoku {

// The question is "8,block9", "3,row2" or "5,col7". The answer has a line for
// each cell of the unit, and one for the conclusion. Throws common::BadInput.
std::string answer_why(const Grid& clues, std::string_view question);

}  // namespace sudoku
