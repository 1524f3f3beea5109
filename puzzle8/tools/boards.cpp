// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/tools/boards.h"

#include <string>
#include <vector>

#include "common/text/numbers.h"
#include "common/text/strings.h"

namespace puzzle8 {

using common::cat;

static std::vector<int> tiles_of(const Board& board) {
  std::vector<int> tiles(board.size());
  for (Cell cell = 0; cell < board.size(); ++cell) tiles[cell] = board.at(cell);
  return tiles;
}

Board read_board(std::string_view text) {
  return Board(common::read_numbers(text, "a tile", common::DigitRuns::kCells));
}

std::vector<int> read_tiles(const std::string& text) {
  return tiles_of(read_board(text));
}

Board read_batch_line(std::string_view line) {
  line = common::trim(line);
  const std::vector<std::string_view> fields = common::tokens(line, "\t");
  // With any other number of fields, the tabs stand between tiles or rows.
  const bool one_extra =
      fields.size() == 2 || fields.size() == 10 || fields.size() == 17;
  if (one_extra && common::made_of(fields.back(), "0123456789 ")) {
    line.remove_suffix(fields.back().size());
  }
  return read_board(line);
}

std::string write_board(const Board& board) {
  return common::join(tiles_of(board), ",");
}

std::string write_rows(const Board& board) {
  std::string text;
  for (Cell cell = 0; cell < board.size(); ++cell) {
    if (cell > 0) text += cell % board.width() == 0 ? " / " : " ";
    text += cell == board.blank() ? "_" : cat(board.at(cell));
  }
  return text;
}

}  // namespace puzzle8
