// Copyright 2026 The ai-course-solvers contributors.
// Grids as text. The readers are in read/.
#pragma once

#include <string>

#include "sudoku/grid.h"

namespace sudoku {

// Nine lines of nine comma-separated digits, with 0 for an unknown cell; or
// nine lines of nine characters, or one line of 81, with * for an unknown cell.
enum class Form { kTable, kRows, kLine };

struct Puzzle {
  Grid clues;
  Form form;
};

inline std::string write_grid(const Grid& grid, Form form) {
  std::string text;
  for (Cell cell = 0; cell < kCells; ++cell) {
    text += (form == Form::kTable ? "0123456789" : "*123456789")[grid[cell]];
    if (form == Form::kTable && cell % 9 < 8) text += ',';
    if (form == Form::kLine ? cell == 80 : cell % 9 == 8) text += '\n';
  }
  return text;
}

}  // namespace sudoku
