// Copyright 2026 The ai-course-solvers contributors.
// Piles and moves as text. The readers throw common::BadInput.
#pragma once

#include <string>
#include <vector>

#include "nim/piles.h"

namespace nim {

// "(2,3,5)"
std::string write_piles(const Piles& piles);
// "(4,2)": tokens, then pile.
std::string write_move(Move move);

// The words of a command line: 2 3 5, or "(2, 3, 5)" in one word or several.
Piles read_piles(const std::vector<std::string>& words);

}  // namespace nim
