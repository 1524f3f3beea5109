// Copyright 2026 The ai-course-solvers contributors.
// The squares that a seed draws with each library that students use.
#pragma once

#include <functional>

#include "tic-tac-toe/board.h"

namespace tictactoe {

// The last is this platform's own rand().
enum class Library { kGlibc, kMacos, kMusl, kMsvc, kPython, kNative };

// Plays as RandomPlayer would with that library.
class LibraryPlayer {
 public:
  LibraryPlayer(Library library, int seed);
  Square choose(const Board& board);

 private:
  std::function<Square()> draw_;  // empty for kNative
};

}  // namespace tictactoe
