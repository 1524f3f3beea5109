// Copyright 2026 The ai-course-solvers contributors.
// Judging other people's games and moves by the rules, whatever their
// tie-breaks.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "common/tools/check.h"
#include "tic-tac-toe/board.h"
#include "tic-tac-toe/libraries.h"

namespace tictactoe {

// What a board is worth to the side to move: +1, 0 or -1.
using Valuer = std::function<int(const Board&)>;

// What a game must meet besides the rules.
struct Demands {
  bool strict = false;
  std::optional<int> seed;
  std::optional<Library> library;  // if none is given, any will do
};

common::Fault check_game_file(std::string_view bytes, const Demands& demands,
                              const Valuer& value);
common::Fault check_move_file(std::string_view bytes, const Board& board,
                              bool strict, const Valuer& value);

}  // namespace tictactoe
