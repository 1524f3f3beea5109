// Copyright 2026 The ai-course-solvers contributors.
// Boards and paths as text. The readers throw common::BadInput.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/read/answer.h"
#include "common/read/batch_rules.h"
#include "puzzle8/board.h"
#include "puzzle8/heuristic.h"

namespace puzzle8 {

constexpr common::Shape kPathShape = {};

Board read_board(std::string_view bytes);
// A board on a line of a batch, where a tab and a number may follow it.
Board read_batch_line(std::string_view line);
extern const common::BatchForm kBatchForm;

// The words [GOAL] [HNAME] of a command.
struct Aim {
  std::optional<Board> goal;
  std::optional<HeuristicName> heuristic;
};
Aim read_aim(const std::vector<std::string>& words);

// The words INITIAL [GOAL] [HNAME]. A board may be one word, or a word for each
// tile.
struct Arguments {
  Board initial;
  std::optional<Board> goal;
  std::optional<HeuristicName> heuristic;
};
Arguments read_arguments(const std::vector<std::string>& words);

common::Numbers tiles_of(const Board& board);
// "1,4,2,3,0,5,6,7,8"
std::string write_board(const Board& board);
// "1 4 2 / 3 _ 5 / 6 7 8"
std::string write_rows(const Board& board);
// "[1, 0]" or "None"
std::string write_answer(const std::optional<Moves>& moves);

}  // namespace puzzle8
