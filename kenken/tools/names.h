// Copyright 2026 The ai-course-solvers contributors.
// Cages and puzzles in messages and listings.
#pragma once

#include <string>
#include <vector>

#include "common/text/strings.h"
#include "kenken/puzzle.h"

namespace kenken {

// "12*", or "4" for a cage with no operation.
inline std::string clue_of(const Cage& cage) {
  if (cage.op == Op::kNone) return common::cat(cage.target);
  return common::cat(cage.target, static_cast<char>(cage.op));
}

// "the 12* cage at cell 5"
inline std::string cage_name(const Cage& cage) {
  return common::cat("the ", clue_of(cage), " cage at cell ", cage.cells[0]);
}

// "[[(3,'+'),0,1],...,[(1,None),14]]"
inline std::string write_puzzle(const Puzzle& puzzle) {
  using common::cat;
  std::vector<std::string> cages;
  for (const auto& [target, op, cells] : puzzle.cages()) {
    cages.push_back(
        cat("[(", target, ',',
            op == Op::kNone ? "None" : cat('\'', static_cast<char>(op), '\''),
            "),", common::join(cells, ","), ']'));
  }
  return cat('[', common::join(cages, ","), ']');
}

}  // namespace kenken
