// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <sstream>
#include <string>

#include "common/plain_input.h"
#include "sudoku/formats.h"

namespace sudoku {

Puzzle load_puzzle(const std::string& path) {
  std::stringstream text = common::open_text(path);
  Puzzle puzzle{{}, Form::kRows};
  int cells = 0;
  for (std::string row; text >> row;) {
    if (row.size() == 17 && std::count(row.begin(), row.end(), ',') == 8) {
      puzzle.form = Form::kTable;
      for (int comma = 1; comma < 9; ++comma) row.erase(comma, 1);
    }
    const bool has_stray = row.find_first_not_of("*0123456789") < row.size();
    if (has_stray || row.size() != 9 || cells == kCells) {
      throw common::BadInput("found '" + row + "'; expected 9 rows of 9 cells");
    }
    for (const char c : row) puzzle.clues[cells++] = c == '*' ? 0 : c - '0';
  }
  if (cells < kCells) throw common::BadInput("expected 9 rows of 9 cells");
  return puzzle;
}

}  // namespace sudoku
