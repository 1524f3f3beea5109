// Copyright 2026 The ai-course-solvers contributors.
// Judging other people's paths by replaying them.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "common/text/strings.h"
#include "common/tools/verdict.h"
#include "puzzle8/board.h"
#include "puzzle8/heuristic.h"
#include "puzzle8/tools/boards.h"

namespace puzzle8 {

using common::cat;
using common::counted;

// `fewest` finds the length of a shortest path, where there is one. An empty
// `answer` stands for "None".
inline common::Fault check_path(const Board& initial, const Board& goal,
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

inline common::Fault check_file(const Board& initial, const Board& goal,
                                common::Once<size_t>* fewest,
                                std::string_view bytes, bool strict = false) {
  common::ListShape shape = {"a move", 0, 0, {}, initial.size() - 1};
  // A program may draw a board with something other than 0 for its blank.
  for (common::Numbers tiles : {tiles_of(initial), tiles_of(goal)}) {
    shape.problem.push_back(tiles);
    tiles.erase(std::find(tiles.begin(), tiles.end(), 0));
    shape.problem.push_back(tiles);
  }
  return common::check_lists(bytes, shape, strict, [&](const auto& answer) {
    return check_path(initial, goal, fewest, answer);
  });
}

}  // namespace puzzle8
