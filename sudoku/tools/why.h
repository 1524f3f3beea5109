// Copyright 2026 The ai-course-solvers contributors.
// Where in a unit a digit can go, given only the clues.
#pragma once

#include <string>
#include <string_view>

#include "sudoku/grid.h"

namespace sudoku {

struct Question {
  int digit;
  Unit unit;
};

// Reads "8,block9", "3,row2" or "5,col7". Throws common::BadInput.
Question read_question(std::string_view text);

// A line for each cell of the unit, and one for the conclusion.
std::string answer_why(const Grid& clues, Question question);

}  // namespace sudoku
