// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/formats.h"

#include <string>
#include <vector>

#include "common/error.h"
#include "common/strings.h"
#include "common/svg.h"
#include "common/text.h"
#include "sudoku/read/fields.h"
#include "sudoku/read/layout.h"
#include "sudoku/read/rows.h"

namespace sudoku {

Puzzle read_puzzle(std::string_view bytes) {
  const Sheet sheet = read_sheet(common::normalize(bytes));
  return {find_grid(sheet.rows), sheet.form};
}

std::optional<Grid> read_answer(std::string_view bytes) {
  const std::string text = common::normalize(bytes);
  bool denies = false;
  bool has_grid = false;
  for (const common::Line& line : common::split_lines(text)) {
    const std::string words = common::lower_case(common::join(
        common::tokens(common::after_label(line.text), " \t\"',;.!"), " "));
    denies = denies || words == kNoSolution;
    has_grid = has_grid || (!words.empty() && !is_prose(line.text));
  }
  if (!denies) return find_grid(read_sheet(text).rows);
  if (!has_grid) return std::nullopt;
  throw common::BadInput(
      common::cat("found both cells and '", kNoSolution, "'; expected one"));
}

std::string write_grid(const Grid& grid, Form form) {
  std::string text;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const bool starred = grid[cell] == 0 && form != Form::kTable;
    text += starred ? '*' : static_cast<char>('0' + grid[cell]);
    if (cell == kCells - 1 || (cell % 9 == 8 && form != Form::kLine)) {
      text += '\n';
    } else if (form == Form::kTable) {
      text += ',';
    }
  }
  return text;
}

std::string write_domains(const Domains& domains) {
  std::string text;
  for (Cell cell = 0; cell < kCells; ++cell) {
    text += common::join(domains[cell], "");
    text += cell % 9 == 8 ? '\n' : ' ';
  }
  return text;
}

std::string write_svg(const Grid& clues, const Grid& filled) {
  std::vector<common::PictureCell> cells(kCells);
  for (Cell cell = 0; cell < kCells; ++cell) {
    cells[cell] = {block_of(cell), "", filled[cell], clues[cell] != 0};
  }
  return common::write_svg(9, cells);
}

}  // namespace sudoku
