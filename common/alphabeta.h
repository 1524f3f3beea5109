// Copyright 2026 The ai-course-solvers contributors.
// The book's names for the alpha-beta of game_search.h, as in minimax.h.
#pragma once

#include "common/minimax.h"

namespace common {

template <typename Game, typename State>
int max_value(const Game& game, const State& state, int alpha, int beta) {
  return tree_search<State>(game, GameAlgorithm::kAlphaBeta)
      .value(state, Player::kMax, {alpha, beta});
}

template <typename Game, typename State>
int min_value(const Game& game, const State& state, int alpha, int beta) {
  return tree_search<State>(game, GameAlgorithm::kAlphaBeta)
      .value(state, Player::kMin, {alpha, beta});
}

template <typename Game, typename State>
auto alphabeta_search(const Game& game, const State& state) {
  return tree_search<State>(game, GameAlgorithm::kAlphaBeta).best_move(state);
}

}  // namespace common
