// Copyright 2026 The ai-course-solvers contributors.
// Puzzles and answers as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "kenken/puzzle.h"

namespace kenken {

// Reads a cage list, a letter map or a Keen game ID. Throws common::BadInput.
Puzzle read_puzzle(std::string_view bytes);

// "[[(3,'+'),0,1],...,[(1,None),14]]"
std::string write_puzzle(const Puzzle& puzzle);
// "[2,1,3,...]" or "None"
std::string write_answer(const std::optional<Solution>& solution);

}  // namespace kenken
