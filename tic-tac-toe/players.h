// Copyright 2026 The ai-course-solvers contributors.
// The random player, and a game between two players.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "tic-tac-toe/board.h"
#include "tic-tac-toe/libraries.h"

namespace tictactoe {

// Draws squares until it hits a free one.
class RandomPlayer {
 public:
  explicit RandomPlayer(int seed, Library library = Library::kNative)
      : draw_(draws_of(library, seed)) {}
  Square choose(const Board& board);

 private:
  Draw draw_;
};

// The board after each move. `o` is a function such as minimax().
std::vector<Board> play(
    RandomPlayer x,
    const std::function<std::optional<Square>(const Board&)>& o);

}  // namespace tictactoe
