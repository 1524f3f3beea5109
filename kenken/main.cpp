// Copyright 2026 The ai-course-solvers contributors.
// kenken [FILE]
//
// Solves KenKen by backtracking search. It reads a list of cages such as
// [[(3,'+'),0,1],[(2,None),2],[(1,None),3]] from FILE or standard input, and
// prints each cell's digit in row order, [1,2,2,1], or None.
#include <optional>
#include <string>

#include "common/program.h"
#include "kenken/formats.h"
#include "kenken/solve.h"

namespace kenken {

common::Exit solve_puzzle(const common::Arguments& arguments) {
  if (arguments.size() > 1) throw common::BadInput("expected one FILE at most");
  const std::string path = arguments.empty() ? "-" : arguments[0];
  const std::optional<Solution> solution = kksolve(load_cages(path));
  common::print(write_answer(solution) + '\n');
  return solution ? common::Exit::kAnswered : common::Exit::kNoSolution;
}

}  // namespace kenken

int main(int argc, char** argv) {
  return common::run("kenken", argc, argv, kenken::solve_puzzle);
}
