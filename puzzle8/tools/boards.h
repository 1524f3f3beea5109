// Copyright 2026 The ai-course-solvers contributors.
// Boards as text, beyond puzzle8/formats.h. The readers throw common::BadInput.
#pragma once

#include <string>
#include <string_view>

#include "common/text/numbers.h"
#include "puzzle8/formats.h"

namespace puzzle8 {

Board read_board(std::string_view bytes);
// A board that a tab and a number may follow.
Board read_batch_line(std::string_view line);

common::Numbers tiles_of(const Board& board);
// "1,4,2,3,0,5,6,7,8"
std::string write_board(const Board& board);
// "1 4 2 / 3 _ 5 / 6 7 8"
std::string write_rows(const Board& board);

}  // namespace puzzle8
