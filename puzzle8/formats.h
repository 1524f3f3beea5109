// Copyright 2026 The ai-course-solvers contributors.
// Boards and paths as text.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzle8/board.h"

namespace puzzle8 {

// 1,4,2,3,0,5,6,7,8 or 142305678. Throws common::BadInput.
std::vector<int> read_tiles(const std::string& text);

// Whether a word that could be GOAL or HNAME is a heuristic's name.
inline bool is_hname(const std::string& word) {
  return word.find_first_of("0123456789") == std::string::npos;
}

// "[1, 0]" or "None"
inline std::string write_answer(const std::optional<Moves>& moves) {
  if (!moves) return "None";
  std::string text = "[";
  for (const Cell move : *moves) {
    if (text.size() > 1) text += ", ";
    text += std::to_string(move);
  }
  return text + ']';
}

}  // namespace puzzle8
