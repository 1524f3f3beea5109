// Copyright 2026 The ai-course-solvers contributors.
// The command line of tictactoe, as typed values.
#pragma once

#include <optional>

#include "common/game_search.h"
#include "common/games/tree.h"
#include "tic-tac-toe/libraries.h"

namespace tictactoe {

struct Settings : common::GameSettings {
  explicit Settings(const common::Options& options);

  common::GameAlgorithm algorithm;
  std::optional<Library> library;  // --rand
  std::optional<int> seed;
  std::optional<Board> board;
};

}  // namespace tictactoe
