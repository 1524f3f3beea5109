// Copyright 2026 The ai-course-solvers contributors.
// Minimax or alpha-beta on Nim, within the limit on steps.
#pragma once

#include <cstdint>
#include <optional>

#include "common/game_search.h"
#include "nim/game.h"
#include "nim/search_size.h"

namespace nim {

// It can search from any piles that are no larger than those of the `game`.
template <typename Observer>
class Searcher {
 public:
  Searcher(const Game& game, common::GameAlgorithm algorithm, bool memo,
           const Observer& observer)
      : game_(game),
        observer_{observer, 0},
        search_(game, algorithm, memo, &observer_) {}
  Searcher(const Searcher&) = delete;
  Searcher& operator=(const Searcher&) = delete;

  std::optional<Move> best_move(const Piles& piles,
                                int most = common::kInfinity) {
    observer_.steps_left = game_.max_steps();
    return search_.best_move(game_.state_of(piles), most);
  }

  int value(const Piles& piles) {
    observer_.steps_left = game_.max_steps();
    return search_.value(game_.state_of(piles));
  }

  const Observer& observer() const { return observer_; }

 private:
  // Stops the search when its steps run out.
  struct Limited : Observer {
    void enter(Game::State state, common::Player player,
               common::Window window) {
      if (--steps_left < 0) throw too_many_steps();
      Observer::enter(state, player, window);
    }

    int64_t steps_left;
  };

  Game game_;
  Limited observer_;
  common::GameSearch<Game, Limited> search_;
};

}  // namespace nim
