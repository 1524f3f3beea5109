// Copyright 2026 The ai-course-solvers contributors.
// The seed and the game as text.
#pragma once

#include <climits>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "common/error.h"
#include "tic-tac-toe/board.h"

namespace tictactoe {

inline int read_seed(const std::string& word) {
  char* rest = nullptr;
  const int64_t seed = std::strtoll(word.c_str(), &rest, 10);
  if (word.empty() || *rest != '\0' || seed < INT_MIN || seed > INT_MAX) {
    throw common::BadInput("the seed is '" + word + "'; expected a whole " +
                           "number from -2147483648 to 2147483647");
  }
  return seed;
}

// Each board is three lines such as -,o,x, top row first. An empty line stands
// between boards.
inline std::string write_game(const std::vector<Board>& boards) {
  std::string text;
  for (const Board& board : boards) {
    if (!text.empty()) text += '\n';
    for (const Square square : {6, 7, 8, 3, 4, 5, 0, 1, 2}) {
      text += "-xo"[static_cast<int>(board.at(square))];
      text += square % 3 == 2 ? '\n' : ',';
    }
  }
  return text;
}

}  // namespace tictactoe
