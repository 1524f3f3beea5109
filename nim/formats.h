// Copyright 2026 The ai-course-solvers contributors.
// Piles and moves as text.
#pragma once

#include <string>
#include <vector>

#include "nim/piles.h"

namespace nim {

// 2 3 5, or "(2,3,5)" in one word. Throws common::BadInput.
Piles read_piles(const std::vector<std::string>& words);

inline std::string write_move(Move move) {
  return "(" + std::to_string(move.tokens) + "," + std::to_string(move.pile) +
         ")";
}

}  // namespace nim
