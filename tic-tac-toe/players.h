// Copyright 2026 The ai-course-solvers contributors.
// The two players, and a game between them.
#pragma once

#include <cstdlib>
#include <optional>
#include <vector>

#include "common/alphabeta.h"
#include "tic-tac-toe/board.h"

namespace tictactoe {

// The rules, in the form that common/game_search.h asks for.
struct TicTacToe {
  using Move = Square;
  static bool is_over(const Board& board) { return board.is_over(); }
  // Only the player who has just moved can have a line.
  static int utility(const Board& board) { return board.is_won() ? -1 : 0; }
  static auto moves(const Board& board) { return board.empty_squares(); }
  static Board result(const Board& board, Move move) {
    return board.after(move);
  }
};

// The lowest of the best squares, or nothing if the game is over.
inline std::optional<Square> minimax(const Board& board) {
  return common::minimax_decision(TicTacToe(), board);
}

// The same square as minimax().
inline std::optional<Square> alphabeta(const Board& board) {
  return common::alphabeta_search(TicTacToe(), board);
}

// Draws squares until it hits a free one. A program has only one sequence of
// rand() numbers, so use only one of these players at a time.
struct RandomPlayer {
  explicit RandomPlayer(int seed) { std::srand(seed); }

  static Square choose(const Board& board) {
    while (true) {
      // This is 9, which is no square, when rand() returns RAND_MAX itself.
      const auto square = static_cast<Square>(9.0 * std::rand() / RAND_MAX);
      if (square < kSquares && board.at(square) == Mark::kNone) return square;
    }
  }
};

// The board after each move. `o` is a function such as minimax().
template <typename X, typename O>
std::vector<Board> play(X x, O o) {
  std::vector<Board> boards;
  for (Board board; !board.is_over(); boards.push_back(board)) {
    const bool x_moves = board.to_move() == Mark::kX;
    board = board.after(x_moves ? x.choose(board) : *o(board));
  }
  return boards;
}

}  // namespace tictactoe
