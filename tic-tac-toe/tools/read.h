// Copyright 2026 The ai-course-solvers contributors.
// Boards as people type and save them. The readers throw common::BadInput.
#pragma once

#include <string_view>
#include <vector>

#include "common/text/text.h"
#include "tic-tac-toe/board.h"

namespace tictactoe {

// Any number of boards, whether or not they make a legal game.
std::vector<Board> read_boards(const std::vector<common::Line>& lines);
// The boards that a program printed, with no other answer beside them.
std::vector<Board> read_game(std::string_view bytes);
// One board that a game can reach.
Board read_position(std::string_view bytes);

}  // namespace tictactoe
