// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/game.h"

namespace tictactoe {
namespace {

std::optional<Square> decide_by(const Board& board,
                                common::GameAlgorithm algorithm) {
  common::NoGameObserver nobody;
  Search<common::NoGameObserver> search({}, algorithm, true, &nobody);
  return decide(board, &search);
}

}  // namespace

std::optional<Square> minimax(const Board& board) {
  return decide_by(board, common::GameAlgorithm::kMinimax);
}

std::optional<Square> alphabeta(const Board& board) {
  return decide_by(board, common::GameAlgorithm::kAlphaBeta);
}

}  // namespace tictactoe
