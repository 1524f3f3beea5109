// Copyright 2026 The ai-course-solvers contributors.
// The rules of tic-tac-toe. X moves first. The squares are numbered
//
//   6 7 8
//   3 4 5
//   0 1 2
#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

namespace tictactoe {

using Square = int;
constexpr int kSquares = 9;

enum class Mark : uint8_t { kNone, kX, kO };

class Board {
 public:
  Mark at(Square square) const {
    return x_[square] ? Mark::kX : o_[square] ? Mark::kO : Mark::kNone;
  }
  int count(Mark mark) const { return squares_of(mark).count(); }
  Mark to_move() const {
    return count(Mark::kX) == count(Mark::kO) ? Mark::kX : Mark::kO;
  }

  bool has_line(Mark mark) const {
    // Each group of three bits is a row, and the top row comes first.
    static constexpr Squares kLines[] = {
        0b111'000'000, 0b000'111'000, 0b000'000'111, 0b100'100'100,
        0b010'010'010, 0b001'001'001, 0b100'010'001, 0b001'010'100};
    for (const Squares line : kLines) {
      if ((squares_of(mark) & line) == line) return true;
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
    board.x_[square] = mark == Mark::kX;
    board.o_[square] = mark == Mark::kO;
    return board;
  }
  Board after(Square square) const { return with(square, to_move()); }

  // The marks as a number in base 3, which tells boards apart.
  size_t key() const {
    size_t number = 0;
    for (Square s = 0; s < kSquares; ++s)
      number = 3 * number + x_[s] + 2 * o_[s];
    return number;
  }
  static constexpr size_t kKeyCount = 19683;

 private:
  using Squares = std::bitset<kSquares>;  // one bit for each square

  Squares squares_of(Mark mark) const {
    return mark == Mark::kX ? x_ : mark == Mark::kO ? o_ : ~(x_ | o_);
  }

  Squares x_;
  Squares o_;
};

}  // namespace tictactoe
