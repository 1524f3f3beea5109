// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/game.h"

namespace tictactoe {
namespace {

std::optional<Square> decide(const Board& board,
                             common::GameAlgorithm algorithm) {
  common::NoGameObserver nobody;
  return Search<common::NoGameObserver>({}, algorithm, true, &nobody)
      .best_move(board);
}

}  // namespace

std::optional<Square> minimax(const Board& board) {
  return decide(board, common::GameAlgorithm::kMinimax);
}

std::optional<Square> alphabeta(const Board& board) {
  return decide(board, common::GameAlgorithm::kAlphaBeta);
}

}  // namespace tictactoe
