// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/tools/check.h"

#include <algorithm>

#include "common/strings.h"
#include "puzzle8/formats.h"
#include "puzzle8/heuristic.h"

namespace puzzle8 {

using common::cat;
using common::counted;

common::Fault check_path(const Board& initial, const Board& goal,
                         common::Once<size_t>* fewest,
                         const std::optional<common::Numbers>& answer) {
  if (!is_reachable(initial, goal)) {
    if (!answer) return std::nullopt;
    return "the goal cannot be reached; expected None";
  }
  if (!answer) return "the answer is None, but the goal can be reached";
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
  const size_t at_least = Heuristic(HeuristicName::kCityBlock, goal)(initial);
  if (answer->size() == at_least || answer->size() == (*fewest)())
    return std::nullopt;
  return cat("the path reaches the goal in ", counted(answer->size(), "move"),
             ", but the shortest has ", (*fewest)());
}

common::Fault check_file(const Board& initial, const Board& goal,
                         common::Once<size_t>* fewest, std::string_view bytes,
                         bool strict) {
  const std::optional<common::Numbers> answer =
      common::read_answer(bytes, kPathShape);
  common::Fault fault = check_path(initial, goal, fewest, answer);
  if (fault || !strict) return fault;
  std::optional<Moves> moves;
  if (answer) moves.emplace(answer->begin(), answer->end());
  return common::check_format(bytes, write_answer(moves) + '\n');
}

}  // namespace puzzle8
