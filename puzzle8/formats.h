// Copyright 2026 The ai-course-solvers contributors.
// Boards and paths as text. The readers throw common::BadInput.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "puzzle8/board.h"

namespace puzzle8 {

Board read_board(std::string_view text);
// A board that a tab and a number may follow.
Board read_batch_line(std::string_view line);

// "1,4,2,3,0,5,6,7,8"
std::string write_board(const Board& board);
// "1 4 2 / 3 _ 5 / 6 7 8"
std::string write_rows(const Board& board);
// "[1, 0]" or "None"
std::string write_answer(const std::optional<Moves>& moves);

}  // namespace puzzle8
