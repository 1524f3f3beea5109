// Copyright 2026 The ai-course-solvers contributors.
// An answer as text. The readers of puzzles are in read/.
#pragma once

#include <optional>
#include <string>

#include "kenken/puzzle.h"

namespace kenken {

// "[2,1,3,...]" or "None"
inline std::string write_answer(const std::optional<Solution>& solution) {
  if (!solution) return "None";
  std::string text = "[";
  for (const int digit : *solution) {
    text += static_cast<char>('0' + digit);
    text += ',';
  }
  text.back() = ']';
  return text;
}

}  // namespace kenken
