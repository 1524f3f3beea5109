// Copyright 2026 The ai-course-solvers contributors.
// sudoku [FILE]
//
// Solves Sudoku by AC-3, hidden singles and search. With no FILE it reads
// suinput.csv and writes suoutput.csv. Otherwise it prints the answer, in the
// form of the puzzle: comma-separated with 0 for an unknown cell, or nine rows
// of digits and *. A FILE of - is standard input.
#include <cstdio>
#include <optional>
#include <string>

#include "common/output.h"
#include "common/program.h"
#include "sudoku/files.h"
#include "sudoku/formats.h"
#include "sudoku/solve.h"

namespace sudoku {

common::Exit solve_puzzle(const common::Arguments& arguments) {
  if (arguments.size() > 1) throw common::BadInput("expected one FILE at most");
  const bool uses_csv_files = arguments.empty() && has_suinput();
  const Puzzle puzzle = uses_csv_files      ? load_puzzle("suinput.csv")
                        : arguments.empty() ? load_redirected_input()
                                            : load_puzzle(arguments[0]);

  const std::optional<Grid> solution = solve(puzzle.clues);
  const std::string answer =
      solution ? write_grid(*solution, puzzle.form) : "no solution possible\n";

  if (uses_csv_files) {
    common::write_file("suoutput.csv", answer);
    std::fputs("sudoku: read suinput.csv, wrote suoutput.csv", stderr);
    std::fputs(" ('sudoku -' reads standard input)\n", stderr);
  }
  if (!uses_csv_files || !solution) common::print(answer);
  return solution ? common::Exit::kAnswered : common::Exit::kNoSolution;
}

}  // namespace sudoku

int main(int argc, char** argv) {
  return common::run("sudoku", argc, argv, sudoku::solve_puzzle);
}
