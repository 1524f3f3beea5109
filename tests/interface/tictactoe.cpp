// Copyright 2026 The ai-course-solvers contributors.
// A user's program. It exits with 0 if the documented interface works.
#include "tic-tac-toe/game.h"

int main() {
  const tictactoe::Board board = tictactoe::Board().after(0);
  common::NoGameObserver quiet;
  tictactoe::Search<common::NoGameObserver> search(
      {}, common::GameAlgorithm::kMinimax, true, &quiet);
  const tictactoe::Square first = tictactoe::RandomPlayer(7).choose({});
  return !(tictactoe::minimax(board) == 4 && tictactoe::alphabeta(board) == 4 &&
           tictactoe::value_of_move(board, 1, &search) == -1 &&
           tictactoe::play_game(7, &search)[0].at(first) ==
               tictactoe::Mark::kX);
}
