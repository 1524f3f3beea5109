// Copyright 2026 The ai-course-solvers contributors.
// The command line of tictactoe.
#pragma once

#include <optional>

#include "common/tools/program.h"
#include "tic-tac-toe/tools/check.h"
#include "tic-tac-toe/tools/read.h"

namespace tictactoe {

// The players and the position that the options ask for. It adds the counts of
// its search to `stats` when it is destroyed.
struct Setup {
  using GameAlgorithm = common::GameAlgorithm;

  Setup(const common::Options& options, common::Stats* totals)
      : algorithm(
            options.choice<GameAlgorithm>("--agent", {"minimax", "alphabeta"})
                .value_or(GameAlgorithm::kAlphaBeta)),
        watcher({}, options, algorithm == GameAlgorithm::kAlphaBeta),
        search({}, algorithm, !options.has("--no-memo"), &watcher),
        stats(totals) {
    if (const auto text = options.value("--board"))
      board = read_position(*text);
    library = options.choice<Library>(
        "--rand", {"glibc", "macos", "musl", "msvc", "python"});
    if (!options.arguments().empty()) seed = read_seed(options.arguments()[0]);
    if (library && !seed) throw common::BadInput("--rand needs a SEED");
    if (board && seed)
      throw common::BadInput("give a SEED or a --board, not both");
  }
  ~Setup() { watcher.report(stats); }

  LibraryPlayer random_x() const {
    if (!seed) throw common::BadInput("expected one seed, as in tictactoe 42");
    return {library.value_or(Library::kNative), *seed};
  }

  GameAlgorithm algorithm;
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
