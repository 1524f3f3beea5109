// Copyright 2026 The ai-course-solvers contributors.
// The front of minimax.h and alphabeta.h, for the tools and for your own games:
// either search, with a table of positions and an observer.
//
// Besides what minimax.h asks for, the Game provides the type State, and
// key(state), a number below key_count() that identifies the state. With the
// table, utilities must be +1, 0 or -1.
#pragma once

#include <algorithm>
#include <optional>

#include "common/tools/game_observer.h"
#include "common/tools/position_table.h"
#include "common/visited.h"

namespace common {

enum class GameAlgorithm { kMinimax, kAlphaBeta };

template <typename Game, typename Observer>
class GameSearch {
 public:
  using State = typename Game::State;
  using Move = typename Game::Move;

  // Without `memo` the search walks the plain textbook tree.
  GameSearch(const Game& game, GameAlgorithm algorithm, bool memo,
             Observer* observer)
      : game_(game),
        prunes_(algorithm == GameAlgorithm::kAlphaBeta),
        table_(memo ? game.key_count() : 0),
        observer_(observer) {}

  // The first of the best moves; nothing if the game is over.
  std::optional<Move> best_move(State state) {
    if (game_.is_over(state)) return std::nullopt;
    observer_->enter(state, Player::kMax, Window());
    Root root{this};
    const Visited<Rules, Root> game{{game_}, &root};
    const std::optional<Move> move =
        prunes_ ? alphabeta_search(game, state) : minimax_decision(game, state);
    observer_->leave(root.best, Finding::kSearched);
    return move;
  }

  // What the state is worth to the player to move.
  int value(State state) { return value(state, Player::kMax, Window()); }

  // As Visited asks.
  template <typename Search>
  int visit(const State& state, Player player, Window window, Search search) {
    observer_->enter(state, player, window);
    if (game_.is_over(state)) return leave(search(), Finding::kGameOver);
    const size_t key = game_.key(state);
    if (const std::optional<int> known = table_.find(key, player, window)) {
      return leave(*known, Finding::kInTable);
    }
    const int value = search();
    if (player == Player::kMax ? value >= window.beta : value <= window.alpha) {
      observer_->cut_off();
    }
    table_.store(key, player, window, value);
    return leave(value, Finding::kSearched);
  }

 private:
  // The game, in a form that can be inherited from and need not be const.
  struct Rules {
    using State = typename Game::State;
    using Move = typename Game::Move;
    bool is_over(const State& state) const { return game.is_over(state); }
    int utility(const State& state) const { return game.utility(state); }
    decltype(auto) moves(const State& state) const { return game.moves(state); }
    State result(const State& state, const Move& move) const {
      return game.result(state, move);
    }
    Game& game;
  };

  // Visits the root's children, and keeps the best of their values.
  struct Root {
    template <typename Search>
    int visit(const State& state, Player player, Window window, Search) {
      const int value = search->value(state, player, window);
      best = std::max(best, value);
      return value;
    }
    GameSearch* search;
    int best = -kInfinity;
  };

  int value(const State& state, Player player, Window window) {
    const Visited<Rules, GameSearch> game{{game_}, this};
    const auto [alpha, beta] = window;
    if (player == Player::kMax) {
      return prunes_ ? max_value(game, state, alpha, beta)
                     : max_value(game, state);
    }
    return prunes_ ? min_value(game, state, alpha, beta)
                   : min_value(game, state);
  }

  int leave(int value, Finding finding) {
    observer_->leave(value, finding);
    return value;
  }

  Game game_;
  bool prunes_;
  PositionTable table_;
  Observer* observer_;
};

}  // namespace common
