// Copyright 2026 The ai-course-solvers contributors.
// sudoku [FILE]
//
// Solves Sudoku by AC-3, hidden singles and search. With no FILE it reads
// suinput.csv and writes suoutput.csv. Otherwise it prints the answer, in the
// form of the puzzle: comma-separated with 0 for an unknown cell, or nine rows
// of digits and *. A FILE of - is standard input.
#include <optional>

#include "sudoku/formats.h"
#include "sudoku/tools/command.h"
#include "sudoku/tools/files.h"

namespace sudoku {

common::Exit solve_puzzle(const Settings& settings, common::Stats* stats) {
  const Files files(settings, "suinput.csv", "suoutput.csv");
  const Puzzle puzzle = files.read();
  const Form form = settings.form.value_or(puzzle.form);
  const std::optional<Grid> grid = solve_watched(puzzle.clues, settings, stats);
  if (!grid) return files.write_no_solution();  // "no solution possible"
  files.write(write_grid(*grid, form));
  // Without search, a method may leave some cells unknown.
  return count_unknown(*grid) == 0 ? common::Exit::kAnswered
                                   : common::Exit::kUndecided;
}

}  // namespace sudoku

int main(int argc, char** argv) {
  return sudoku::run_command(argc, argv, sudoku::solve_puzzle);
}
