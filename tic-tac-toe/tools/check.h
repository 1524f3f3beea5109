// Copyright 2026 The ai-course-solvers contributors.
// Judging other people's games and moves by the rules, whatever their
// tie-breaks.
#pragma once

#include <optional>
#include <vector>

#include "common/text/numbers.h"
#include "common/tools/game_watcher.h"
#include "common/tools/verdict.h"
#include "tic-tac-toe/tools/search.h"

namespace tictactoe {

inline const char* side_name(Mark mark) { return mark == Mark::kX ? "X" : "O"; }

using WatchedSearch = Search<common::GameWatcher<Game>>;

// With a seed, X must also play what rand() draws. `search` supplies the values
// of moves.
common::Fault check_game(const std::vector<Board>& boards,
                         std::optional<int> seed, WatchedSearch* search);

// `answer` is one square, or nothing for "None".
common::Fault check_move(const Board& board,
                         const std::optional<common::Numbers>& answer,
                         WatchedSearch* search);

}  // namespace tictactoe
