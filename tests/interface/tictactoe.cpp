// Copyright 2026 The ai-course-solvers contributors.
// A user's program. It exits with 0 if the documented interface works.
#include "tic-tac-toe/game.h"

int main() {
  const tictactoe::Board board = tictactoe::Board().after(0);
  return !(tictactoe::minimax(board) == 4 && tictactoe::alphabeta(board) == 4);
}
