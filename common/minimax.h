// Copyright 2026 The ai-course-solvers contributors.
// Minimax for a two-player zero-sum game. MAX is the player to move at the
// root, and every value is MAX's. A Game provides the type Move, and:
//
//   is_over(state)       whether the game has ended
//   utility(state)       its result for the player who would move next
//   moves(state)         the legal moves, in the order to try them
//   result(state, move)  the state after a move
#pragma once

#include <algorithm>
#include <climits>
#include <optional>

namespace common {

constexpr int kInfinity = INT_MAX;  // beyond every utility

template <typename Game, typename State>
int min_value(const Game& game, const State& state);

template <typename Game, typename State>
int max_value(const Game& game, const State& state) {
  if (game.is_over(state)) return game.utility(state);
  int value = -kInfinity;
  for (const auto& move : game.moves(state)) {
    value = std::max(value, min_value(game, game.result(state, move)));
  }
  return value;
}

template <typename Game, typename State>
int min_value(const Game& game, const State& state) {
  if (game.is_over(state)) return -game.utility(state);
  int value = kInfinity;
  for (const auto& move : game.moves(state)) {
    value = std::min(value, max_value(game, game.result(state, move)));
  }
  return value;
}

// The first of the best moves; nothing if the game is over.
template <typename Game, typename State>
auto minimax_decision(const Game& game, const State& state) {
  std::optional<typename Game::Move> choice;
  if (game.is_over(state)) return choice;
  int best = -kInfinity;
  for (const auto& move : game.moves(state)) {
    const int value = min_value(game, game.result(state, move));
    if (value > best) choice = move;
    best = std::max(best, value);
  }
  return choice;
}

}  // namespace common
