// Copyright 2026 The ai-course-solvers contributors.
// The rules of tic-tac-toe. X moves first. The squares are numbered
//
//   6 7 8
//   3 4 5
//   0 1 2
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace tictactoe {

using Square = int;
constexpr int kSquares = 9;

enum class Mark : uint8_t { kNone, kX, kO };

class Board {
 public:
  Mark at(Square square) const { return marks_[square]; }
  Board with(Square square, Mark mark) const;

  int count(Mark mark) const;
  Mark to_move() const;
  bool has_line(Mark mark) const;
  bool is_over() const;
  // In ascending order.
  std::vector<Square> empty_squares() const;
  Board after(Square square) const { return with(square, to_move()); }

  // The marks as a number in base 3.
  size_t key() const;
  static constexpr size_t kKeyCount = 19683;

 private:
  std::array<Mark, kSquares> marks_{};
};

// Why no game reaches the board; nothing if one does.
std::optional<const char*> why_unreachable(const Board& board);

}  // namespace tictactoe
