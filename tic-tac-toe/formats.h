// Copyright 2026 The ai-course-solvers contributors.
// Seeds, boards and games as text. The readers throw common::BadInput.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/read/answer.h"
#include "tic-tac-toe/board.h"

namespace tictactoe {

// A game is any number of rows of three squares.
constexpr common::Shape kGameShape = {0, 3, "xo-"};

int read_seed(std::string_view word);
// One board that a game can reach, as people type or draw it.
Board read_position(std::string_view bytes);
// The boards of an answer file, whether or not they make a legal game.
std::vector<Board> read_game(std::string_view bytes);

// Each board is three lines such as -,o,x, top row first. An empty line stands
// between boards.
std::string write_game(const std::vector<Board>& boards);
// "x--/-o-/-x-", top row first.
std::string write_position(const Board& board);

inline const char* side_name(Mark mark) { return mark == Mark::kX ? "X" : "O"; }

}  // namespace tictactoe
