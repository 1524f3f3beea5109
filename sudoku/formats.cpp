// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/formats.h"

#include <string>
#include <vector>

#include "common/error.h"
#include "common/read/text.h"
#include "common/strings.h"
#include "sudoku/read/layout.h"
#include "sudoku/read/one_line.h"
#include "sudoku/read/plain.h"
#include "sudoku/read/rows.h"

namespace sudoku {

using common::cat;

const common::BatchForm kBatchForm = {has_cells, first_run, ",;\t| ",
                                      "put each on a line of its own"};

bool holds_puzzle(std::string_view bytes) try {
  read_puzzle(bytes);
  return true;
} catch (const common::BadInput&) {
  const std::vector<std::string_view> lines = common::tokens(bytes, "\r\n");
  return is_half_a_grid(lines);
}

Puzzle read_puzzle(std::string_view bytes) {
  const std::string plain = common::uncoloured_text(bytes);
  std::string text;
  for (const common::Line& line : common::split_lines(plain, has_cells))
    text.append(line.text) += '\n';
  return find_grid(read_rows(text));
}

Grid read_batch_problem(std::string_view bytes) {
  Grid grid;
  if (read_run(bytes, &grid)) return grid;
  const std::string text = common::uncoloured_text(bytes);
  const common::Lines lines = common::split_lines(text, has_cells);
  if (lines.size() == 1 && read_run(find_run(lines[0]), &grid)) return grid;
  return read_puzzle(text).clues;
}

std::optional<Grid> read_answer(std::string_view bytes) {
  const std::string text = common::plain_text(bytes);
  const std::optional<common::Lines> cells =
      common::answer_items(text, {kCells, 9, kCellSigns});
  if (!cells) return std::nullopt;
  if (cells->size() != kCells) {
    throw common::BadInput(cat("found ", common::counted(cells->size(), "cell"),
                               "; expected one grid of 81"));
  }
  Grid grid{};
  for (Cell cell = 0; cell < kCells; ++cell)
    grid[cell] = cell_value((*cells)[cell].text).value_or(0);
  return grid;
}

std::string write_grid(const Grid& grid, Form form) {
  std::string text;
  for (Cell cell = 0; cell < kCells; ++cell) {
    text += (form == Form::kTable ? "0123456789" : "*123456789")[grid[cell]];
    if (form == Form::kTable && cell % 9 < 8) text += ',';
    if (form == Form::kLine ? cell == 80 : cell % 9 == 8) text += '\n';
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

std::string cell_name(Cell cell) {
  return cat('r', cell / 9 + 1, 'c', cell % 9 + 1);
}

std::string unit_name(Unit unit) {
  constexpr std::string_view kKinds[] = {"row ", "column ", "block "};
  return cat(kKinds[unit / 9], unit % 9 + 1);
}

}  // namespace sudoku
