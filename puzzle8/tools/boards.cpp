// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/tools/boards.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/text/numbers.h"
#include "common/text/strings.h"

namespace puzzle8 {

using common::cat;

common::Numbers tiles_of(const Board& board) {
  common::Numbers tiles(board.size());
  for (Cell cell = 0; cell < board.size(); ++cell) tiles[cell] = board.at(cell);
  return tiles;
}

Board read_board(std::string_view bytes) {
  const std::string text = common::normalize(bytes);
  std::vector<common::Line> lines = common::split_lines(text);
  const auto read = [&] {
    return common::read_list(lines, "a tile", 3, "_xX");
  };
  // The first line may hold the width, if a whole board follows.
  const auto first =
      std::find_if(lines.begin(), lines.end(), [](const common::Line& line) {
        return !common::trim(line.text).empty();
      });
  for (const size_t width : {3, 4}) {
    if (first == lines.end() ||
        common::trim(first->text, " \t,;") != cat(width))
      continue;
    const std::string_view size_line = std::exchange(first->text, "");
    if (read().size() != width * width) first->text = size_line;
  }
  return Board(read());
}

std::vector<std::string> join_bare_tiles(
    const std::vector<std::string>& words) {
  const auto is_tile = [](const std::string& word) {
    const std::string_view tile = common::trim(word, "[](),");
    return (tile.size() == 1 || tile.size() == 2) &&
           common::made_of(tile, "0123456789_xX");
  };
  std::vector<std::string> joined;
  for (auto word = words.begin(); word != words.end();) {
    const auto tiles = std::find_if_not(word, words.end(), is_tile) - word;
    const bool is_two_boards = tiles == 2 * 9 || tiles == 2 * 16;
    const auto end =
        word + (is_two_boards ? tiles / 2 : std::max<int64_t>(tiles, 1));
    joined.push_back(common::join(std::vector(word, end), " "));
    word = end;
  }
  return joined;
}

Board read_batch_line(std::string_view line) {
  // Most lines are nine evenly spaced digits, which are quicker to read here.
  const bool in_brackets =
      line.size() > 2 && line.front() == '[' && line.back() == ']';
  const std::string_view list =
      in_brackets ? line.substr(1, line.size() - 2) : line;
  const size_t step = list.size() / 8;
  bool is_plain = list.size() % 8 == 1 && step >= 1 && step <= 3;
  common::Numbers tiles(9);
  for (size_t cell = 0; is_plain && cell < 9; ++cell) {
    const char* at = &list[cell * step];
    tiles[cell] = *at - '0';
    is_plain =
        common::is_digit(*at) &&
        (cell == 8 || step == 1 ||
         ((at[1] == ',' || at[1] == ' ') && (step == 2 || at[2] == ' ')));
  }
  if (is_plain) return Board(tiles);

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
