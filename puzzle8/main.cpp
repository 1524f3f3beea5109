// Copyright 2026 The ai-course-solvers contributors.
// puzzle8 INITIAL [GOAL] [HNAME]
//
// Solves the 8-puzzle by A*. It prints the cells that the blank moves to, or
// None: puzzle8 1,4,2,3,0,5,6,7,8 gives [1, 0]. GOAL defaults to 0,1,2,... and
// HNAME is tilesout or cityblock, the default.
#include <optional>

#include "puzzle8/formats.h"
#include "puzzle8/tools/command.h"

namespace puzzle8 {

common::Exit solve_board(const Settings& settings, common::Stats* stats) {
  const auto [initial, goal, hname] = read_arguments(settings.arguments);
  const std::optional<Moves> moves =
      solve_watched(problem_of(initial, goal, hname), settings, stats);
  common::print(write_answer(moves) + '\n');
  return moves ? common::Exit::kAnswered : common::Exit::kNoSolution;
}

}  // namespace puzzle8

int main(int argc, char** argv) {
  return puzzle8::run_command(argc, argv, puzzle8::solve_board);
}
