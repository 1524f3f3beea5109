// Copyright 2026 The ai-course-solvers contributors.
// Judging other people's games and moves by the rules, whatever their
// tie-breaks.
#pragma once

#include <optional>
#include <string_view>

#include "common/tools/game_watcher.h"
#include "common/tools/verdict.h"
#include "tic-tac-toe/game.h"
#include "tic-tac-toe/tools/libraries.h"

namespace tictactoe {

using WatchedSearch = Search<common::GameWatcher<Game>>;

// What a game must meet besides the rules.
struct Demands {
  bool strict = false;
  std::optional<int> seed;
  std::optional<Library> library;  // if none is given, any will do
};

// `search` supplies the values of moves.
common::Fault check_games(std::string_view bytes, const Demands& demands,
                          WatchedSearch* search);
common::Fault check_moves(std::string_view bytes, const Board& board,
                          WatchedSearch* search, bool strict = false);

}  // namespace tictactoe
