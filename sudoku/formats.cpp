// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/formats.h"

#include <string>

#include "common/error.h"
#include "common/read/text.h"
#include "common/strings.h"
#include "sudoku/read/finder.h"
#include "sudoku/read/layout.h"
#include "sudoku/read/one_line.h"
#include "sudoku/read/rows.h"

namespace sudoku {
namespace {

using common::cat;

Puzzle read_lines(const common::Lines& lines) {
  Rows rows;
  RowReader reader(&rows);
  for (const common::Line& line : lines) reader.read(line);
  reader.end_list();
  if (rows.size() == 1 && rows[0].is_plain) return read_one_line(rows);
  Finder finder;
  finder.add(&rows);
  return finder.only_grid();
}

}  // namespace

const common::BatchForm kBatchForm = {has_cells, first_run, ",;\t| ",
                                      "put each on a line of its own"};

bool holds_puzzle(std::string_view bytes) try {
  read_puzzle(bytes);
  return true;
} catch (const common::BadInput&) {
  size_t cells = 0;
  for (const std::string_view line : common::tokens(bytes, "\r\n"))
    cells += has_cells(line) ? common::cells_in(line, kCellSigns) : 0;
  return cells > kCells / 2;
}

Puzzle read_puzzle(std::string_view bytes) {
  const std::string text = common::uncoloured_text(bytes);
  return read_lines(common::split_lines(text, has_cells));
}

Grid read_batch_problem(std::string_view bytes, int64_t number) {
  common::LineCleaner cleaner(has_cells);
  const common::Line line = {number, cleaner.clean(bytes)};
  Grid grid;
  return read_run(line.text, &grid) || read_run(find_run(line), &grid)
             ? grid
             : read_lines({line}).clues;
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
    grid[cell] = digit_of(sign_of((*cells)[cell].text));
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
