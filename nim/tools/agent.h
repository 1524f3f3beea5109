// Copyright 2026 The ai-course-solvers contributors.
// Whichever of the three agents the command line asks for.
#pragma once

#include <optional>

#include "common/tools/game_watcher.h"
#include "common/tools/options.h"
#include "common/tools/stats.h"
#include "nim/game.h"
#include "nim/tools/search_size.h"

namespace nim {

class Agent {
 public:
  enum class Kind { kMinimax, kAlphaBeta, kNimSum };

  // The agent can play from `largest`, and from any piles that are no larger.
  // It is of the `usual` kind unless an option chooses another. It adds its
  // counts to `stats` when it is destroyed.
  Agent(const Piles& largest, Rules rules, Kind usual,
        const common::Options& options, common::Stats* stats);
  Agent(const Agent&) = delete;
  Agent& operator=(const Agent&) = delete;
  ~Agent();

  std::optional<Move> choose(const Piles& piles);
  // Whether the player to move can force a win.
  bool wins(const Piles& piles);

 private:
  using Watcher = Limited<common::GameWatcher<Game>>;

  Rules rules_;
  bool explain_;
  common::Stats* stats_;
  // The nim-sum agent does not search, and leaves these empty.
  std::optional<Game> game_;
  std::optional<Watcher> watcher_;
  std::optional<common::GameSearch<Game, Watcher>> search_;
};

Rules rules_of(const common::Options& options);

}  // namespace nim
