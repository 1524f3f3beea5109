// Copyright 2026 The ai-course-solvers contributors.
// Boards and games as text. The readers throw common::BadInput.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tic-tac-toe/board.h"

namespace tictactoe {

// "X" or "O".
std::string_view side_name(Mark mark);

// "x--/-o-/-x-", top row first.
std::string write_position(const Board& board);
// Three lines such as "-,o,x".
std::string write_board(const Board& board);
// Boards with an empty line between them.
std::string write_game(const std::vector<Board>& boards);

// Any number of boards, whether or not they make a legal game.
std::vector<Board> read_boards(std::string_view bytes);
// One board that a game can reach.
Board read_position(std::string_view bytes);

}  // namespace tictactoe
