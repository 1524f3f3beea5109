// Copyright 2026 The ai-course-solvers contributors.
// Boards as text. The readers throw common::BadInput.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/text/numbers.h"
#include "puzzle8/formats.h"

namespace puzzle8 {

Board read_board(std::string_view bytes);
// A board typed without quotes, 1 4 2 3 0 5 6 7 8, comes as nine arguments.
// This makes one word of each such board, and leaves other words as they are.
std::vector<std::string> join_bare_tiles(const std::vector<std::string>& words);
// A board on a line of a batch, where a tab and a number may follow it.
Board read_batch_line(std::string_view line);

common::Numbers tiles_of(const Board& board);
// "1,4,2,3,0,5,6,7,8"
std::string write_board(const Board& board);
// "1 4 2 / 3 _ 5 / 6 7 8"
std::string write_rows(const Board& board);

}  // namespace puzzle8
