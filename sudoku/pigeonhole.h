// Copyright 2026 The ai-course-solvers contributors.
// A stronger test than arc consistency: can a unit's nine cells all take
// different digits? They cannot if, say, three of them share two digits. A
// sparse grid can hide such a flaw from singles for millions of guesses.
#pragma once

#include <optional>

#include "sudoku/grid.h"

namespace sudoku {

// A set of digits to which too many of the unit's cells are confined; nothing
// if each cell can have a digit of its own.
std::optional<DigitSet> find_crowding(const Domains& domains, Unit unit);

}  // namespace sudoku
