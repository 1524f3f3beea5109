// Copyright 2026 The ai-course-solvers contributors.
// Whichever of the three agents the command line asks for.
#pragma once

#include <optional>

#include "common/tools/game_watcher.h"
#include "common/tools/options.h"
#include "common/tools/stats.h"
#include "nim/tools/packed.h"
#include "nim/tools/search_size.h"

namespace nim {

class Agent {
 public:
  enum class Kind { kMinimax, kAlphaBeta, kNimSum };

  // It answers for `largest` and every position below that. `usual` is the kind
  // to be if no option says otherwise. Its counts go to `stats` when it ends.
  Agent(const Piles& largest, Kind usual, const common::Options& options,
        common::Stats* stats);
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
  // All empty for the nim-sum agent.
  std::optional<Game> game_;
  std::optional<Watcher> watcher_;
  std::optional<common::GameSearch<Game, Watcher>> search_;
};

Rules rules_of(const common::Options& options);

}  // namespace nim
