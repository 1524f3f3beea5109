// Copyright 2026 The ai-course-solvers contributors.
// Minimax with alpha-beta pruning. On the way to a state, MAX is already sure
// of alpha and MIN of beta. A value outside them is only a bound, which is
// enough to show that one of the players would avoid the state.
#pragma once

#include <algorithm>
#include <optional>

#include "common/minimax.h"

namespace common {

template <typename Game, typename State>
int min_value(const Game& game, const State& state, int alpha, int beta);

template <typename Game, typename State>
int max_value(const Game& game, const State& state, int alpha, int beta) {
  if (game.is_over(state)) return game.utility(state);
  int value = -kInfinity;
  for (const auto& move : game.moves(state)) {
    const State next = game.result(state, move);
    value = std::max(value, min_value(game, next, alpha, beta));
    if (value >= beta) return value;
    alpha = std::max(alpha, value);
  }
  return value;
}

template <typename Game, typename State>
int min_value(const Game& game, const State& state, int alpha, int beta) {
  if (game.is_over(state)) return -game.utility(state);
  int value = kInfinity;
  for (const auto& move : game.moves(state)) {
    const State next = game.result(state, move);
    value = std::min(value, max_value(game, next, alpha, beta));
    if (value <= alpha) return value;
    beta = std::min(beta, value);
  }
  return value;
}

// The same move as minimax_decision().
template <typename Game, typename State>
auto alphabeta_search(const Game& game, const State& state) {
  std::optional<typename Game::Move> choice;
  if (game.is_over(state)) return choice;
  int alpha = -kInfinity;
  for (const auto& move : game.moves(state)) {
    const int value =
        min_value(game, game.result(state, move), alpha, kInfinity);
    if (value > alpha) choice = move;
    alpha = std::max(alpha, value);
  }
  return choice;
}

}  // namespace common
