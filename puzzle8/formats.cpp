// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/formats.h"

#include <algorithm>
#include <string>
#include <vector>

#include "common/error.h"
#include "common/read/lists.h"
#include "common/read/text.h"
#include "common/strings.h"

namespace puzzle8 {
namespace {

using common::BadInput;
using common::cat;
using common::Lines;

constexpr std::string_view kBlanks = "_xX";
constexpr std::string_view kTileSigns = "0123456789_xX";
constexpr std::string_view kGoalAdvice =
    "give the goal in the command, as in puzzle8 --batch FILE 123456780";

// Five tiles are more than half of a board.
bool has_tiles(std::string_view text) {
  return common::cells_in(text, kTileSigns) >= 5;
}

// The first column with a board's tiles. A spreadsheet may have dropped a 0
// from the front, so eight are enough. A line without a tab has no columns to
// mix up.
std::optional<common::Match> first_board(std::string_view text) {
  if (!common::contains(text, "\t")) return std::nullopt;
  for (const std::string_view column : common::split(text, '\t')) {
    if (common::cells_in(column, kTileSigns) >= 8) return {{column}};
  }
  return std::nullopt;
}

// Three tiles, or all nine, may stand together, as in 142 305 678.
common::Numbers read_tiles(const Lines& lines) {
  const Lines items = common::list_items(lines);
  const bool in_runs =
      std::all_of(items.begin(), items.end(), [](const common::Line& item) {
        return item.text.size() == 3 || item.text.size() == 9;
      });
  common::Numbers tiles;
  for (const auto& [line, item] : items) {
    const size_t length = in_runs ? 1 : item.size();
    for (size_t at = 0; at < item.size(); at += length) {
      const std::string_view tile = item.substr(at, length);
      tiles.push_back(common::made_of(tile, kBlanks)
                          ? 0
                          : common::parse_integer(tile, "a tile", {}, line));
    }
  }
  return tiles;
}

// A board typed without quotes, 1 4 2 3 0 5 6 7 8, comes as nine arguments.
// This makes one word of each such board, and leaves other words as they are.
std::vector<std::string> join_bare_tiles(
    const std::vector<std::string>& words) {
  const auto is_tile = [](const std::string& word) {
    const std::string_view tile = common::trim(word, "[](),");
    return (tile.size() == 1 || tile.size() == 2) &&
           common::made_of(tile, kTileSigns);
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

}  // namespace

const common::BatchForm kBatchForm = {has_tiles, first_board, "\t",
                                      kGoalAdvice};

Board read_board(std::string_view bytes) {
  std::string text = common::uncoloured_text(bytes);
  Lines lines;
  for (const common::Line& line : common::split_lines(text, has_tiles)) {
    if (!common::made_of(line.text, " \t,;") && !common::is_rule(line.text))
      lines.push_back(line);
  }
  // A slash may stand between rows. The lines point into the text.
  std::replace(text.begin(), text.end(), '/', ' ');
  const auto is_heading = [](const common::Line& line) {
    return common::has_word(line.text) && !has_tiles(line.text) &&
           !common::made_of(common::after_label(line.text),
                            "0123456789_xX \t,;|[]()");
  };
  while (lines.size() > 1 && is_heading(lines.back())) lines.pop_back();
  while (lines.size() > 1 && is_heading(lines[0])) lines.erase(lines.begin());
  // The first line may hold the width, if a whole board follows.
  for (const size_t width : {3, 4}) {
    if (lines.empty() || common::trim(lines[0].text, " \t,;") != cat(width))
      continue;
    const common::Numbers tiles = read_tiles({lines.begin() + 1, lines.end()});
    if (tiles.size() == width * width) return Board(tiles);
  }
  return Board(read_tiles(lines));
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

  common::LineCleaner cleaner(has_tiles);
  line = common::trim(cleaner.clean(line));
  // A label ends at its first sign, as in "easy: ", or with a number like "#1".
  const size_t number_end =
      line.find(' ', line.find_first_of(common::kDigits, line.find('#')));
  const std::string_view label =
      line.substr(0, std::min(line.find_first_of(":=,;\t"), number_end));
  const size_t cells = common::cells_in(line, kTileSigns);
  if (common::contains(common::lower_case(label), "goal") || cells == 2 * 9 ||
      cells == 2 * 16)
    throw BadInput(cat("found a goal or a second board; ", kGoalAdvice));
  if (label != line &&
      (common::has_word(label) || common::contains(label, "#")) &&
      !has_tiles(label))
    line.remove_prefix(label.size() + 1);
  const std::vector<std::string_view> fields = common::tokens(line, "\t");
  // With any other number of fields, the tabs stand between tiles or rows.
  const bool one_extra =
      fields.size() == 2 || fields.size() == 10 || fields.size() == 17;
  if (one_extra && common::is_integer(common::trim(fields.back())) &&
      fields.back().size() < 8)
    line.remove_suffix(fields.back().size());
  return read_board(line);
}

Aim read_aim(const std::vector<std::string>& words) {
  const std::vector<std::string> given = join_bare_tiles(words);
  if (given.size() > 2) {
    throw BadInput(cat("unexpected argument ", common::quote(given[2]),
                       "; expected [GOAL] [HNAME] at most, see --help"));
  }
  // A name such as h1 is a mistaken HNAME, and not a mistaken board.
  const auto is_board = [](const std::string& word) {
    return !word.empty() && (!common::is_letter(word[0]) ||
                             common::count_of(word, common::kDigits) > 2);
  };
  Aim aim;
  const bool has_goal =
      given.size() == 2 || (given.size() == 1 && is_board(given[0]));
  if (has_goal) aim.goal = read_board(given[0]);
  if (given.size() > (has_goal ? 1 : 0))
    aim.heuristic = heuristic_named(given.back());
  return aim;
}

Arguments read_arguments(const std::vector<std::string>& words) {
  if (words.empty())
    throw BadInput("expected a board, as in puzzle8 142305678");
  const std::vector<std::string> given = join_bare_tiles(words);
  const Board initial = read_board(given[0]);
  const Aim aim = read_aim({given.begin() + 1, given.end()});
  return {initial, aim.goal, aim.heuristic};
}

common::Numbers tiles_of(const Board& board) {
  common::Numbers tiles(board.size());
  for (Cell cell = 0; cell < board.size(); ++cell) tiles[cell] = board.at(cell);
  return tiles;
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

std::string write_answer(const std::optional<Moves>& moves) {
  if (!moves) return std::string(common::kNone);
  return cat('[', common::join(*moves, ", "), ']');
}

}  // namespace puzzle8
