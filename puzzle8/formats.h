// Copyright 2026 The ai-course-solvers contributors.
// A path as text.
#pragma once

#include <optional>
#include <string>

#include "puzzle8/board.h"

namespace puzzle8 {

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
