// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/tools/agent.h"

namespace tictactoe {

using common::GameAlgorithm;

Agent::Agent(const common::Options& options, common::Stats* stats)
    : algorithm_(
          options.choice<GameAlgorithm>("--agent", {"minimax", "alphabeta"})
              .value_or(GameAlgorithm::kAlphaBeta)),
      watcher_({}, common::tree_view(options),
               algorithm_ == GameAlgorithm::kAlphaBeta),
      search_({}, algorithm_, !options.has("--no-memo"), &watcher_),
      stats_(stats) {}

std::optional<Square> Agent::choose(const Board& board) {
  return decide(board, &search_);
}

int Agent::value(const Board& board) { return search_.value(board); }

}  // namespace tictactoe
