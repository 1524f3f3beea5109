// Copyright 2026 The ai-course-solvers contributors.
// Piles and moves as text.
#pragma once

#include <string>
#include <vector>

#include "common/read/answer.h"
#include "nim/piles.h"

namespace nim {

constexpr common::Shape kMoveShape = {2};

// 2 3 5, or "(2,3,5)" in one word. Throws common::BadInput.
Piles read_piles(const std::vector<std::string>& words);

// "(2,3,5)"
std::string write_piles(const Piles& piles);
// "(4,2)"
std::string write_move(Move move);
// "take 4 from pile 2"
std::string move_in_words(Move move);

}  // namespace nim
