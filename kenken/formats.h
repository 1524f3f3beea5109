// Copyright 2026 The ai-course-solvers contributors.
// Puzzles and answers as text.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kenken/puzzle.h"

namespace kenken {

// The list [[(3,'+'),0,1], ..., [(1,None),14]] in a file, or on standard input
// if the path is "-". Throws common::BadInput.
std::vector<Cage> load_cages(const std::string& path);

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
