// Copyright 2026 The ai-course-solvers contributors.
// The book's names for the minimax of game_search.h. They use no table, so a
// Game needs only Move, is_over(), utility(), moves() and result().
#pragma once

#include "common/game_search.h"

namespace common {

// Gives such a game the rest of what GameSearch asks for.
template <typename Game, typename GameState>
struct WithoutKeys {
  using State = GameState;
  using Move = typename Game::Move;
  bool is_over(const State& state) const { return game.is_over(state); }
  int utility(const State& state) const { return game.utility(state); }
  decltype(auto) moves(const State& state) const { return game.moves(state); }
  State result(const State& state, const Move& move) const {
    return game.result(state, move);
  }
  static size_t key(const State& /*state*/) { return 0; }
  static size_t key_count() { return 0; }

  const Game& game;
};

template <typename State, typename Game>
auto tree_search(const Game& game, GameAlgorithm algorithm) {
  static NoGameObserver nobody;
  return GameSearch(WithoutKeys<Game, State>{game}, algorithm, false, &nobody);
}

template <typename Game, typename State>
int max_value(const Game& game, const State& state) {
  return tree_search<State>(game, GameAlgorithm::kMinimax).value(state);
}

template <typename Game, typename State>
int min_value(const Game& game, const State& state) {
  return -max_value(game, state);
}

template <typename Game, typename State>
auto minimax_decision(const Game& game, const State& state) {
  return tree_search<State>(game, GameAlgorithm::kMinimax).best_move(state);
}

}  // namespace common
