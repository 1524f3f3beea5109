// Copyright 2026 The ai-course-solvers contributors.
// Tic-tac-toe as the game search sees it, and the two players of the handout.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/game_search.h"
#include "tic-tac-toe/board.h"

namespace tictactoe {

struct Game {
  using State = Board;
  using Move = Square;

  static bool is_over(const Board& board) { return board.is_over(); }
  // Only the player who has just moved can have a line.
  static int utility(const Board& board) {
    return board.has_line(Mark::kX) || board.has_line(Mark::kO) ? -1 : 0;
  }
  static std::vector<Square> moves(const Board& board) {
    return board.empty_squares();
  }
  static Board result(const Board& board, Square square) {
    return board.after(square);
  }
  static size_t key(const Board& board) { return board.key(); }
  static size_t key_count() { return Board::kKeyCount; }

  static std::string move_name(Square square);
  static std::string position_name(const Board& board);
};

template <typename Observer>
using Search = common::GameSearch<Game, Observer>;

// The lowest of the best squares for the side to move; nothing if the game is
// over.
std::optional<Square> minimax(const Board& board);
std::optional<Square> alphabeta(const Board& board);

// What playing `square` is worth to the side to move.
template <typename Observer>
int value_of_move(const Board& board, Square square, Search<Observer>* search) {
  return -search->value(board.after(square));
}

// The random player. There is one sequence of rand() numbers in a program, so
// making a player restarts the one before it.
class RandomPlayer {
 public:
  explicit RandomPlayer(int seed);
  // The board must have an empty square.
  Square choose(const Board& board);
};

// The board after each move of random X against the searching O.
template <typename Observer>
std::vector<Board> play_game(int seed, Search<Observer>* search) {
  RandomPlayer x(seed);
  std::vector<Board> boards;
  for (Board board; !board.is_over(); boards.push_back(board)) {
    board =
        board.after(board.to_move() == Mark::kX ? x.choose(board)
                                                : *search->best_move(board));
  }
  return boards;
}

}  // namespace tictactoe
