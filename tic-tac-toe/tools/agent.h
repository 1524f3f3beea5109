// Copyright 2026 The ai-course-solvers contributors.
// The search that the command line asks for.
#pragma once

#include <optional>
#include <string>

#include "common/games/watcher.h"
#include "common/tools/stats.h"
#include "tic-tac-toe/formats.h"
#include "tic-tac-toe/game.h"
#include "tic-tac-toe/tools/settings.h"

namespace tictactoe {

// The game with the words that --explain and --dot need.
struct NamedGame : Game {
  static common::ValueWords value_words() {
    return common::wins_and_losses(
        "Values are MAX's: +1 wins, 0 draws, -1 loses.");
  }
  static std::string mover_name(const Board& board) {
    return side_name(board.to_move());
  }
  static std::string move_name(Square square) {
    return common::cat("square ", square);
  }
  static std::string position_name(const Board& board) {
    return write_position(board);
  }
};

// Obeys --agent, --no-memo, --explain, --dot and --depth. It adds its counts to
// `stats` when it is destroyed.
class Agent {
 public:
  Agent(const Settings& settings, common::Stats* stats);
  Agent(const Agent&) = delete;
  Agent& operator=(const Agent&) = delete;
  ~Agent() { watcher_.report(stats_); }

  // Nothing if the game is over.
  std::optional<Square> choose(const Board& board);
  // What the board is worth to the side to move: +1, 0 or -1.
  int value(const Board& board);

 private:
  common::GameWatcher<NamedGame> watcher_;
  Search<common::GameWatcher<NamedGame>> search_;
  common::Stats* stats_;
};

}  // namespace tictactoe
