// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/tools/agent.h"

namespace tictactoe {

Agent::Agent(const Settings& settings, common::Stats* stats)
    : watcher_({}, settings.view,
               settings.algorithm == common::GameAlgorithm::kAlphaBeta),
      search_({}, settings.algorithm, settings.memo, &watcher_),
      stats_(stats) {}

std::optional<Square> Agent::choose(const Board& board) {
  return decide(board, &search_);
}

int Agent::value(const Board& board) { return search_.value(board); }

}  // namespace tictactoe
