// Copyright 2026 The ai-course-solvers contributors.
// Tic-tac-toe for common::GameSearch, which has a table and an observer.
#pragma once

#include <string>
#include <vector>

#include "common/game_search.h"
#include "tic-tac-toe/formats.h"
#include "tic-tac-toe/players.h"

namespace tictactoe {

inline const char* side_name(Mark mark) { return mark == Mark::kX ? "X" : "O"; }

struct Game : TicTacToe {
  using State = Board;

  static size_t key(const Board& board) { return board.key(); }
  static size_t key_count() { return Board::kKeyCount; }

  static constexpr int kBestUtility = 1;
  static std::string mover_name(const Board& board) {
    return side_name(board.to_move());
  }
  static std::string move_name(Square square) {
    return "square " + std::to_string(square);
  }
  // "x--/-o-/-x-", top row first.
  static std::string position_name(const Board& board) {
    std::string name;
    for (const char c : write_game({board})) {
      if (c != ',') name += c == '\n' ? '/' : c;
    }
    name.pop_back();
    return name;
  }
};

template <typename Observer>
using Search = common::GameSearch<Game, Observer>;

// What playing `square` is worth to the side to move.
template <typename Observer>
int value_of_move(const Board& board, Square square, Search<Observer>* search) {
  return -search->value(board.after(square));
}

// The board after each move of random X against the searching O.
template <typename Observer>
std::vector<Board> play_game(int seed, Search<Observer>* search) {
  return play(RandomPlayer(seed),
              [&](const Board& board) { return search->best_move(board); });
}

}  // namespace tictactoe
