// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/tools/check.h"

#include <algorithm>
#include <vector>

#include "common/text/strings.h"
#include "puzzle8/tools/boards.h"

namespace puzzle8 {

using common::cat;
using common::counted;

common::Fault check_path(const Board& initial, const Board& goal,
                         std::optional<size_t> fewest,
                         const std::optional<common::Numbers>& answer) {
  if (!fewest) {
    if (!answer) return std::nullopt;
    return "the goal cannot be reached; expected None";
  }
  if (!answer) {
    return cat("the answer is None, but the goal can be reached in ",
               counted(*fewest, "move"));
  }
  Board board = initial;
  for (size_t i = 0; i < answer->size(); ++i) {
    const int64_t move = (*answer)[i];
    const Moves legal = board.moves();
    if (std::count(legal.begin(), legal.end(), move) == 0) {
      return cat("move ", i + 1, ": the blank is in cell ", board.blank(),
                 " and cannot go to ", move, "; it can go to ",
                 common::in_words(legal, "or"));
    }
    board = board.after(move);
  }
  if (!(board == goal)) {
    return cat("the path ends at ", write_board(board), ", not at the goal ",
               write_board(goal));
  }
  if (answer->size() == *fewest) return std::nullopt;
  return cat("the path reaches the goal in ", counted(answer->size(), "move"),
             ", but the shortest has ", *fewest);
}

}  // namespace puzzle8
