// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/tools/settings.h"

#include "tic-tac-toe/formats.h"

namespace tictactoe {

using common::GameAlgorithm;

Settings::Settings(const common::Options& options)
    : GameSettings(options),
      algorithm(
          options.choice<GameAlgorithm>("--agent", {"minimax", "alphabeta"})
              .value_or(GameAlgorithm::kAlphaBeta)),
      library(options.choice<Library>(
          "--rand", {"glibc", "macos", "musl", "msvc", "python"})),
      board(options.parsed("--board", read_position)) {
  if (!arguments.empty()) seed = read_seed(arguments[0]);
  if (library && !seed) throw common::BadInput("--rand needs a SEED");
  if (board && seed)
    throw common::BadInput("give a SEED or a --board, not both");
}

}  // namespace tictactoe
