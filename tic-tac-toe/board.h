// Copyright 2026 The ai-course-solvers contributors.
// The rules of tic-tac-toe. X moves first. The squares are numbered
//
//   6 7 8
//   3 4 5
//   0 1 2
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace tictactoe {

using Square = int;
constexpr int kSquares = 9;

enum class Mark : uint8_t { kNone, kX, kO };

class Board {
 public:
  Mark at(Square square) const { return marks_[square]; }
  int count(Mark mark) const {
    return std::count(marks_.begin(), marks_.end(), mark);
  }
  Mark to_move() const {
    return count(Mark::kX) == count(Mark::kO) ? Mark::kX : Mark::kO;
  }

  bool has_line(Mark mark) const {
    static constexpr Square kLines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8},
                                            {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
                                            {0, 4, 8}, {2, 4, 6}};
    for (const auto& [a, b, c] : kLines) {
      if (at(a) == mark && at(b) == mark && at(c) == mark) return true;
    }
    return false;
  }
  bool is_won() const { return has_line(Mark::kX) || has_line(Mark::kO); }
  bool is_over() const { return is_won() || count(Mark::kNone) == 0; }

  std::vector<Square> empty_squares() const {
    std::vector<Square> squares;
    squares.reserve(kSquares);
    for (Square square = 0; square < kSquares; ++square) {
      if (at(square) == Mark::kNone) squares.push_back(square);
    }
    return squares;
  }

  Board with(Square square, Mark mark) const {
    Board board = *this;
    board.marks_[square] = mark;
    return board;
  }
  Board after(Square square) const { return with(square, to_move()); }

  // The marks as a number in base 3, which tells boards apart.
  size_t key() const {
    size_t number = 0;
    for (const Mark mark : marks_) number = 3 * number + static_cast<int>(mark);
    return number;
  }
  static constexpr size_t kKeyCount = 19683;

 private:
  std::array<Mark, kSquares> marks_{};
};

}  // namespace tictactoe
