// Copyright 2026 The ai-course-solvers contributors.
// puzzle8 INITIAL [GOAL] [HNAME]
//
// Solves the 8-puzzle by A*. It prints the cells that the blank moves to, or
// None: puzzle8 1,4,2,3,0,5,6,7,8 gives [1, 0]. GOAL defaults to 0,1,2,... and
// HNAME is tilesout or cityblock, the default.
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "common/program.h"
#include "puzzle8/formats.h"
#include "puzzle8/solve.h"

namespace puzzle8 {

common::Exit solve_board(const common::Arguments& words) {
  if (words.empty() || words.size() > 3) {
    throw common::BadInput(
        "expected INITIAL [GOAL] [HNAME], as in puzzle8 142305678");
  }
  const std::vector<int> initial = read_tiles(words[0]);
  std::vector<int> goal(initial.size());
  std::iota(goal.begin(), goal.end(), 0);
  std::string hname = initial.size() == 9 ? "cityblock" : "patterns";
  const bool has_hname = words.size() == 3 || is_hname(words.back());
  if (has_hname) hname = words.back();
  if (words.size() == (has_hname ? 3 : 2)) goal = read_tiles(words[1]);

  const std::optional<Moves> moves = solve(initial, goal, hname);
  common::print(write_answer(moves) + '\n');
  return moves ? common::Exit::kAnswered : common::Exit::kNoSolution;
}

}  // namespace puzzle8

int main(int argc, char** argv) {
  return common::run("puzzle8", argc, argv, puzzle8::solve_board);
}
