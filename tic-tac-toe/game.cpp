// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/game.h"

#include <cstdlib>
#include <string>

#include "common/strings.h"
#include "tic-tac-toe/formats.h"

namespace tictactoe {
namespace {

std::optional<Square> decide(const Board& board,
                             common::GameAlgorithm algorithm) {
  common::NoGameObserver observer;
  return Search<common::NoGameObserver>({}, algorithm, true, &observer)
      .best_move(board);
}

}  // namespace

std::string Game::move_name(Square square) { return common::cat(square); }

std::string Game::position_name(const Board& board) {
  return write_position(board);
}

std::optional<Square> minimax(const Board& board) {
  return decide(board, common::GameAlgorithm::kMinimax);
}

std::optional<Square> alphabeta(const Board& board) {
  return decide(board, common::GameAlgorithm::kAlphaBeta);
}

RandomPlayer::RandomPlayer(int seed) { std::srand(seed); }

Square RandomPlayer::choose(const Board& board) {
  while (true) {
    // The handout's formula gives 9 when rand() returns RAND_MAX itself.
    const auto square = static_cast<Square>(9.0 * std::rand() / RAND_MAX);
    if (square < kSquares && board.at(square) == Mark::kNone) return square;
  }
}

}  // namespace tictactoe
