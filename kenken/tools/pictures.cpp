// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/tools/pictures.h"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include "common/grids/svg.h"
#include "common/strings.h"
#include "kenken/formats.h"

namespace kenken {
namespace {

using common::cat;

void mark_piece(const Puzzle& puzzle, Cell cell, std::vector<bool>* marked) {
  (*marked)[cell] = true;
  for (const Cell other : puzzle.cage_of(cell).cells) {
    const int apart =
        std::abs(puzzle.row_of(cell) - puzzle.row_of(other)) +
        std::abs(puzzle.column_of(cell) - puzzle.column_of(other));
    if (apart == 1 && !(*marked)[other]) mark_piece(puzzle, other, marked);
  }
}

// A clue stands in its cage's first cell. If a cage is in several pieces, each
// shows the clue and a tag that ties them together: 12+ (1).
std::vector<common::PictureCell> lay_out(
    const Puzzle& puzzle, const Solution& solution,
    std::string (*clue_text)(const Cage&)) {
  std::vector<common::PictureCell> cells(puzzle.cell_count());
  std::vector<bool> marked(cells.size());
  int tags = 0;
  for (const Cage& cage : puzzle.cages()) {
    std::vector<Cell> corners;
    for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
      if (&puzzle.cage_of(cell) != &cage) continue;
      cells[cell].region = puzzle.cage_index(cell);
      cells[cell].digit = solution.empty() ? 0 : solution[cell];
      if (marked[cell]) continue;
      corners.push_back(cell);
      mark_piece(puzzle, cell, &marked);
    }
    const std::string tag = corners.size() > 1 ? cat(" (", ++tags, ')') : "";
    for (const Cell cell : corners) cells[cell].clue = clue_text(cage) + tag;
  }
  return cells;
}

std::string typeset_clue(const Cage& cage) {
  if (cage.op == Op::kSubtract) return cat(cage.target, "−");
  if (cage.op == Op::kMultiply) return cat(cage.target, "×");
  if (cage.op == Op::kDivide) return cat(cage.target, "÷");
  return clue_of(cage);
}

}  // namespace

std::string draw_grid(const Puzzle& puzzle, const Solution& solution) {
  const std::vector<common::PictureCell> cells =
      lay_out(puzzle, solution, clue_of);
  const int size = puzzle.size();
  size_t width = 5;
  for (const common::PictureCell& cell : cells)
    width = std::max(width, cell.clue.size());
  const auto region = [&](int row, int column) {
    const bool inside = row >= 0 && row < size && column >= 0 && column < size;
    return inside ? cells[row * size + column].region : -1;
  };
  std::string text;
  for (int row = 0; row <= size; ++row) {
    std::string border;
    std::string clues;
    std::string digits;
    for (int column = 0; column <= size; ++column) {
      const bool above = region(row - 1, column) != region(row, column);
      const char left =
          region(row, column - 1) != region(row, column) ? '|' : ' ';
      border += '+';
      clues += left;
      digits += left;
      if (column == size) break;
      border.append(width, above ? '-' : ' ');
      if (row == size) continue;
      const common::PictureCell& cell = cells[row * size + column];
      clues += cell.clue;
      clues.resize(border.size(), ' ');
      digits.resize(border.size(), ' ');
      if (cell.digit != 0)
        digits[border.size() - 1 - width / 2] = '0' + cell.digit;
    }
    text += border + '\n';
    if (row < size) text += cat(clues, '\n', digits, '\n');
  }
  return text;
}

std::string draw_svg(const Puzzle& puzzle, const Solution& solution) {
  return common::write_svg(puzzle.size(),
                           lay_out(puzzle, solution, typeset_clue));
}

}  // namespace kenken
