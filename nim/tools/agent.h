// Copyright 2026 The ai-course-solvers contributors.
// Whichever of the three agents the command line asks for.
#pragma once

#include <optional>
#include <string>

#include "common/games/watcher.h"
#include "common/tools/stats.h"
#include "nim/formats.h"
#include "nim/searcher.h"
#include "nim/tools/settings.h"

namespace nim {

// The game with the words that --explain and --dot need.
struct NamedGame : Game {
  static common::ValueWords value_words() {
    return common::wins_and_losses("Values are MAX's: +1 wins and -1 loses.");
  }
  static std::string mover_name(State /*state*/) { return ""; }
  static std::string move_name(Move move) { return move_in_words(move); }
  std::string position_name(State state) const {
    return write_piles(piles_of(state));
  }
};

class Agent {
 public:
  // The agent can play from `largest`, and from any piles that are no larger.
  // It is of the `usual` kind unless an option chooses another. It adds its
  // counts to `stats` when it is destroyed.
  Agent(const Piles& largest, AgentKind usual, const Settings& settings,
        common::Stats* stats);
  Agent(const Agent&) = delete;
  Agent& operator=(const Agent&) = delete;
  ~Agent();

  // For `most`, see GameSearch::best_move().
  std::optional<Move> choose(const Piles& piles, int most = common::kInfinity);
  // Whether the player to move can force a win.
  bool wins(const Piles& piles);

 private:
  Rules rules_;
  bool explains_;
  common::Stats* stats_;
  // The nim-sum agent does not search, and leaves this empty.
  std::optional<Searcher<common::GameWatcher<NamedGame>>> searcher_;
};

}  // namespace nim
