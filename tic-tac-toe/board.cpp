// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/board.h"

#include <vector>

namespace tictactoe {

Board Board::with(Square square, Mark mark) const {
  Board board = *this;
  board.marks_[square] = mark;
  return board;
}

int Board::count(Mark mark) const {
  int total = 0;
  for (const Mark found : marks_) total += found == mark;
  return total;
}

Mark Board::to_move() const {
  return count(Mark::kX) == count(Mark::kO) ? Mark::kX : Mark::kO;
}

bool Board::has_line(Mark mark) const {
  static constexpr Square kLines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8},
                                          {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
                                          {0, 4, 8}, {2, 4, 6}};
  for (const auto& [a, b, c] : kLines) {
    if (at(a) == mark && at(b) == mark && at(c) == mark) return true;
  }
  return false;
}

bool Board::is_over() const {
  return has_line(Mark::kX) || has_line(Mark::kO) || count(Mark::kNone) == 0;
}

std::vector<Square> Board::empty_squares() const {
  std::vector<Square> squares;
  squares.reserve(kSquares);
  for (Square square = 0; square < kSquares; ++square) {
    if (at(square) == Mark::kNone) squares.push_back(square);
  }
  return squares;
}

size_t Board::key() const {
  size_t number = 0;
  for (const Mark mark : marks_) number = 3 * number + static_cast<int>(mark);
  return number;
}

std::optional<const char*> why_unreachable(const Board& board) {
  const int lead = board.count(Mark::kX) - board.count(Mark::kO);
  if (lead != 0 && lead != 1) {
    return "X moves first, so it has as many marks as O or one more";
  }
  if (board.has_line(Mark::kX) && lead == 0) return "O moved after X had won";
  if (board.has_line(Mark::kO) && lead == 1) return "X moved after O had won";
  return std::nullopt;
}

}  // namespace tictactoe
