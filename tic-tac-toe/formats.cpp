// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/formats.h"

#include <climits>
#include <string>
#include <vector>

#include "common/error.h"
#include "common/read/text.h"
#include "common/strings.h"

namespace tictactoe {
namespace {

using common::BadInput;
using common::cat;

// Text runs from the top row down, but squares are numbered from the bottom.
constexpr Square kReadingOrder[] = {6, 7, 8, 3, 4, 5, 0, 1, 2};
constexpr std::string_view kTypedSigns = "xXoO-._*";
constexpr std::string_view kSpacing = " \t,;/|\"'[](){}";

Board with_sign(const Board& board, size_t place, char sign) {
  const Mark mark = common::is_one_of(sign, "xX")   ? Mark::kX
                    : common::is_one_of(sign, "oO") ? Mark::kO
                                                    : Mark::kNone;
  return board.with(kReadingOrder[place % kSquares], mark);
}

// The squares of a row between bars, such as X| |O, where a space is an empty
// square. Empty for any other line.
std::string drawn_row(std::string_view line) {
  std::string row;
  for (const std::string_view field : common::split(line, '|')) {
    const std::string_view sign = common::trim(field);
    if (sign.size() > 1) return "";
    row += sign.empty() ? "-" : sign;
  }
  const bool is_framed = row.size() == 5 && row[0] == '-' && row[4] == '-';
  return is_framed ? row.substr(1, 3) : row.size() == 3 ? row : "";
}

// The squares on a line, which must be whole rows.
std::string signs_in(const common::Line& line) {
  const std::string drawn = drawn_row(line.text);
  std::string signs;
  for (const std::string_view run :
       common::tokens(drawn.empty() ? line.text : drawn, kSpacing)) {
    if (!common::made_of(run, kTypedSigns)) {
      throw BadInput(cat("found ", common::quote(run), "; expected x, o or -"),
                     line.number);
    }
    if (run.size() > 1 && (run.size() % 3 != 0 || signs.size() % 3 != 0)) {
      throw BadInput(
          cat("the row ", common::quote(run), " does not have 3 squares"),
          line.number);
    }
    signs += run;
  }
  if (signs.size() % 3 == 0) return signs;
  throw BadInput(cat("found ", common::counted(signs.size(), "square"),
                     "; expected 3 a row"),
                 line.number);
}

// Why no game reaches the board, or an empty text if one does.
std::string_view why_unreachable(const Board& board) {
  const int lead = board.count(Mark::kX) - board.count(Mark::kO);
  if (lead != 0 && lead != 1)
    return "X moves first, so it has as many marks as O or one more";
  if (board.has_line(Mark::kX) && lead == 0) return "O moved after X had won";
  return board.has_line(Mark::kO) && lead == 1 ? "X moved after O had won" : "";
}

}  // namespace

int read_seed(std::string_view word) {
  return common::parse_integer(common::trim(word), "the seed",
                               {INT_MIN, INT_MAX});
}

Board read_position(std::string_view bytes) {
  const std::string text = common::uncoloured_text(bytes);
  std::string signs;
  common::Lines titles;
  for (const auto& [number, whole] : common::split_lines(text)) {
    const std::string_view row = common::after_label(whole);
    // Three dashes are a row, and nine are a board if they are the only line.
    const size_t count = common::count_of(row, kTypedSigns);
    const bool is_only_line =
        common::trim(text, " \t\n") == common::trim(whole);
    if (common::is_rule(row) &&
        (common::count_of(row, "+=~") > 0 || (count != 3 && !is_only_line)))
      continue;
    const bool is_row = common::made_of(row, cat(kTypedSigns, kSpacing));
    if (!is_row && !is_only_line && signs.size() % kSquares == 0 &&
        common::has_word(whole, kTypedSigns)) {
      titles.push_back({number, whole});
    } else {
      signs += signs_in({number, row});
    }
  }
  if (signs.size() != kSquares) {
    throw BadInput(cat("found ", common::counted(signs.size() / 3, "row"),
                       "; expected 3 rows of x, o or -",
                       common::passed_over(titles)));
  }
  Board board;
  for (size_t i = 0; i < signs.size(); ++i)
    board = with_sign(board, i, signs[i]);
  if (const std::string_view reason = why_unreachable(board); !reason.empty()) {
    throw BadInput(
        cat("no game reaches ", write_position(board), ": ", reason));
  }
  return board;
}

std::vector<Board> read_game(std::string_view bytes) {
  const std::string text = common::plain_text(bytes);
  const common::Lines signs =
      common::answer_items(text, kGameShape).value_or(common::Lines());
  if (signs.empty() || signs.size() % kSquares != 0) {
    throw BadInput(cat("found ", common::counted(signs.size(), "square"),
                       "; expected 9 of x, o or - for each board"));
  }
  std::vector<Board> boards(signs.size() / kSquares);
  for (size_t i = 0; i < signs.size(); ++i) {
    Board& board = boards[i / kSquares];
    board = with_sign(board, i, signs[i].text[0]);
  }
  for (size_t i = 1; i < boards.size(); ++i) {
    if (!boards[i - 1].is_over() || boards[i].count(Mark::kNone) < 8) continue;
    const int64_t line = signs[i * kSquares].number;
    throw BadInput(
        cat("found ", common::quote(common::split(text, '\n')[line - 1]),
            ", which starts a second game; expected one"),
        line);
  }
  return boards;
}

std::string write_game(const std::vector<Board>& boards) {
  std::string text;
  for (const Board& board : boards) {
    if (!text.empty()) text += '\n';
    for (const Square square : kReadingOrder) {
      text += "-xo"[static_cast<int>(board.at(square))];
      text += square % 3 == 2 ? '\n' : ',';
    }
  }
  return text;
}

std::string write_position(const Board& board) {
  std::string name;
  for (const char c : write_game({board})) {
    if (c != ',') name += c == '\n' ? '/' : c;
  }
  name.pop_back();
  return name;
}

}  // namespace tictactoe
