// Copyright 2026 The ai-course-solvers contributors.
// The command line of tictactoe.
#pragma once

#include <optional>

#include "common/tools/program.h"
#include "tic-tac-toe/tools/check.h"

namespace tictactoe {

// The players and the position that the options ask for. It adds the counts of
// its search to `stats` when it is destroyed.
struct Setup {
  Setup(const common::Options& options, common::Stats* totals);
  ~Setup() { watcher.report(stats); }

  // Throws common::BadInput if no seed was given.
  LibraryPlayer random_x() const;

  common::GameAlgorithm algorithm;
  common::GameWatcher<Game> watcher;
  WatchedSearch search;
  common::Stats* stats;
  std::optional<Board> board;
  std::optional<int> seed;
  std::optional<Library> library;
};

// Reads the command line and runs `homework`, unless an option such as --check
// asks for other work. Returns the exit code.
int run_command(int argc, char** argv, common::Action homework);

}  // namespace tictactoe
