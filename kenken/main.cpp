// Copyright 2026 The ai-course-solvers contributors.
// kenken [FILE]
//
// Solves KenKen by backtracking search. It reads a list of cages such as
// [[(3,'+'),0,1],[(2,None),2],[(1,None),3]] from FILE or standard input, and
// prints each cell's digit in row order, [1,2,2,1], or None.
#include "kenken/formats.h"
#include "kenken/tools/command.h"

namespace kenken {

common::Exit solve_puzzle(const Settings& settings, common::Stats* stats) {
  const Puzzle puzzle = read_problem(settings);
  const Found found = solve_watched(puzzle, settings, stats);
  common::print(write_answer(found.first) + '\n');
  return found.first ? common::Exit::kAnswered : common::Exit::kNoSolution;
}

}  // namespace kenken

int main(int argc, char** argv) {
  return kenken::run_command(argc, argv, kenken::solve_puzzle);
}
