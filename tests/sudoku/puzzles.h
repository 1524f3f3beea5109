// Copyright 2026 The ai-course-solvers contributors.
// Grids for the Sudoku tests.
#pragma once

#include <string>

#include "common/grids/latin_square.h"
#include "sudoku/formats.h"
#include "sudoku/solve.h"
#include "tests/support/sandbox.h"

namespace tests::grids {

using sudoku::Grid;

inline std::string text_of(const Grid& grid) {
  std::string text;
  for (const int digit : grid) text += digit == 0 ? '.' : '0' + digit;
  return text;
}

inline Grid grid_of(const std::string& text) {
  return sudoku::read_puzzle(text).clues;
}

inline Grid example(const std::string& name) {
  return grid_of(file_text("sudoku/examples/" + name));
}

// A grid of Peter Norvig's that has no solution, although AC-3 and hidden
// singles find nothing wrong with it. It has 17 clues.
inline Grid norvigs_grid() {
  return grid_of(file_text("tests/cases/sudoku/sparse-unsolvable.txt"));
}

// Adds random clues, none of which clashes with another, until there are
// `count`. The result need not have a solution.
inline Grid with_random_clues(Grid grid, int count, common::Random* random) {
  for (int clues = 81 - sudoku::count_unknown(grid); clues < count;) {
    const int cell = random->below(81);
    const int digit = 1 + random->below(9);
    if (grid[cell] != 0 || sudoku::peer_with(grid, cell, digit)) continue;
    grid[cell] = digit;
    ++clues;
  }
  return grid;
}

// Changes one clue to another digit that clashes with no clue.
inline Grid with_changed_clue(Grid grid, common::Random* random) {
  while (true) {
    const int cell = random->below(81);
    const int digit = 1 + random->below(9);
    if (grid[cell] == 0 || grid[cell] == digit) continue;
    if (sudoku::peer_with(grid, cell, digit)) continue;
    grid[cell] = digit;
    return grid;
  }
}

// Keeps about `clues` cells of a random full grid. If it is `spoiled`, one cell
// gets a wrong digit, which usually leaves no solution.
inline Grid random_puzzle(int clues, bool spoiled, common::Random* random) {
  const auto full = common::random_latin_square(9, 3, random);
  Grid grid{};
  for (int cell = 0; cell < 81; ++cell) {
    if (random->below(81) < clues) grid[cell] = full[cell];
  }
  for (int tries = 0; spoiled && tries < 100; ++tries) {
    const int cell = random->below(81);
    const int digit = 1 + random->below(9);
    if (digit == full[cell] ||
        (tries < 99 && sudoku::peer_with(grid, cell, digit)))
      continue;
    grid[cell] = digit;
    break;
  }
  return grid;
}

}  // namespace tests::grids
