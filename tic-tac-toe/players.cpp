// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/players.h"

#include <vector>

namespace tictactoe {

Square RandomPlayer::choose(const Board& board) {
  while (true) {
    const Square square = draw_();
    if (square < kSquares && board.at(square) == Mark::kNone) return square;
  }
}

std::vector<Board> play(
    RandomPlayer x,
    const std::function<std::optional<Square>(const Board&)>& o) {
  std::vector<Board> boards;
  for (Board board; !board.is_over(); boards.push_back(board)) {
    const bool x_moves = board.to_move() == Mark::kX;
    board = board.after(x_moves ? x.choose(board) : *o(board));
  }
  return boards;
}

}  // namespace tictactoe
