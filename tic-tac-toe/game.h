// Copyright 2026 The ai-course-solvers contributors.
// Tic-tac-toe for common::GameSearch, and the two searches by the book's names.
#pragma once

#include <optional>

#include "common/game_search.h"
#include "tic-tac-toe/board.h"

namespace tictactoe {

struct Game {
  using State = Board;
  using Move = Square;

  static bool is_over(const Board& board) { return board.is_over(); }
  // Only the player who has just moved can have a line.
  static int utility(const Board& board) { return board.is_won() ? -1 : 0; }
  static auto moves(const Board& board) { return board.empty_squares(); }
  static Board result(const Board& board, Move move) {
    return board.after(move);
  }
  static size_t key(const Board& board) { return board.key(); }
  static size_t key_count() { return Board::kKeyCount; }
};

template <typename Observer>
using Search = common::GameSearch<Game, Observer>;

// Of the best squares, the lowest that wins at once, and else the lowest of
// all. Nothing if the game is over.
template <typename Observer>
std::optional<Square> decide(const Board& board, Search<Observer>* search) {
  const std::optional<Square> lowest = search->best_move(board);
  if (!lowest) return std::nullopt;
  for (const Square square : board.empty_squares()) {
    if (board.after(square).is_won()) return square;
  }
  return lowest;
}

// These two call decide(), and give the same square.
std::optional<Square> minimax(const Board& board);
std::optional<Square> alphabeta(const Board& board);

}  // namespace tictactoe
