// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/tools/read.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "common/error.h"
#include "common/text/answers.h"
#include "common/text/encoding.h"
#include "common/text/strings.h"
#include "common/text/titles.h"
#include "tic-tac-toe/game.h"

namespace tictactoe {
namespace {

using common::BadInput;
using common::cat;
using common::Line;

constexpr common::Shape kShape = {"xXoO-._*", 3, true};
constexpr std::string_view kSpacing = " \t,;/|\"'[](){}";

// Why no game reaches the board, or an empty text if one does.
std::string_view why_unreachable(const Board& board) {
  const int lead = board.count(Mark::kX) - board.count(Mark::kO);
  if (lead != 0 && lead != 1) {
    return "X moves first, so it has as many marks as O or one more";
  }
  if (board.has_line(Mark::kX) && lead == 0) return "O moved after X had won";
  return board.has_line(Mark::kO) && lead == 1 ? "X moved after O had won" : "";
}

// The squares of a row between bars, such as X| |O. Empty for any other line.
std::string drawn_row(std::string_view line) {
  const std::vector<std::string_view> fields = common::split(line, '|');
  std::string row;
  for (const std::string_view field : fields) {
    const std::string_view sign = common::trim(field);
    row += sign.empty() ? " " : sign;
  }
  if (row.size() != fields.size()) return "";
  if (row.size() == 5 && row[0] == ' ' && row[4] == ' ')
    return row.substr(1, 3);
  return row.size() == 3 ? row : "";
}

// How a line is spaced: both "x o -" and "- - -" give "- - -".
std::string layout_of(std::string_view line) {
  std::string layout(common::trim(line));
  for (char& c : layout) c = common::is_one_of(c, kShape.signs) ? '-' : c;
  return layout;
}

// A rule such as -+-+- or -----. Dashes could also be empty squares, so they
// are a rule only where the rows with marks in them are laid out otherwise.
bool is_divider(std::string_view line, bool drawn,
                const std::multiset<std::string>& layouts) {
  if (common::is_rule(line) && (drawn || common::count_of(line, "+=~") > 0))
    return true;
  const size_t signs = common::count_of(line, kShape.signs);
  const bool could_be_squares =
      (signs == 3 || signs == kSquares) &&
      (layouts.size() <= 3 || layouts.count(layout_of(line)) > 0);
  return signs > 1 && common::made_of(line, "-_.* ") && !could_be_squares;
}

std::string signs_in(std::string_view text, int64_t line) {
  std::string signs;
  for (const std::string_view run : common::tokens(text, kSpacing)) {
    if (!common::made_of(run, kShape.signs)) {
      throw BadInput(cat("found ", common::quote(run), "; expected x, o or -"),
                     line);
    }
    if (run.size() > 1 && (run.size() % 3 != 0 || signs.size() % 3 != 0)) {
      throw BadInput(
          cat("the row ", common::quote(run), " does not have 3 squares"),
          line);
    }
    signs += run;
  }
  if (signs.size() % 3 == 0) return signs;
  throw BadInput(cat("found ", common::counted(signs.size(), "square"),
                     "; expected 3 a row"),
                 line);
}

}  // namespace

std::vector<Board> read_boards(const std::vector<Line>& lines) {
  // Spaces are empty squares in a drawing that has no other sign for them.
  std::string drawing;
  std::multiset<std::string> layouts;
  for (const Line& line : lines) {
    drawing += drawn_row(line.text);
    if (common::count_of(line.text, "xXoO") > 0 &&
        !common::is_title(line.text, kShape))
      layouts.insert(layout_of(common::without_words(line.text, kShape)));
  }
  const bool spaces_are_squares = common::made_of(drawing, "xXoO ");
  std::string signs;
  common::Brackets brackets;
  for (const Line& line : lines) {
    const bool is_title = common::is_title(line.text, kShape);
    if (is_title && signs.size() % kSquares == 0) {
      brackets.see_title(line);
    } else if (!is_divider(line.text, !drawing.empty(), layouts)) {
      std::string text = is_title ? std::string(line.text)
                                  : common::without_words(line.text, kShape);
      if (std::string row = drawn_row(text);
          !row.empty() && spaces_are_squares) {
        std::replace(row.begin(), row.end(), ' ', '-');
        text = row;
      }
      for (const char c : text) brackets.see(c, line.number);
      signs += common::lower_case(signs_in(text, line.number));
    }
  }
  brackets.expect_closed();
  if (signs.empty() || signs.size() % kSquares != 0) {
    throw BadInput(cat("found ", common::counted(signs.size() / 3, "row"),
                       "; expected 3 rows of x, o or - for each board"));
  }
  std::vector<Board> boards(signs.size() / kSquares);
  for (size_t i = 0; i < signs.size(); ++i) {
    if (signs[i] != 'x' && signs[i] != 'o') continue;
    // Text runs from the top row down, but squares are numbered from the
    // bottom.
    Board& board = boards[i / kSquares];
    board = board.with(6 - i % kSquares / 3 * 3 + i % 3,
                       signs[i] == 'x' ? Mark::kX : Mark::kO);
  }
  return boards;
}

std::vector<Board> read_game(std::string_view bytes) {
  const std::string text = common::normalize(bytes);
  std::vector<Board> boards = read_boards(common::printed_lines(text));
  for (const auto& [line, squares] :
       common::answers_beside_grids(text, kShape, 1)) {
    // One move is only a caption: "X plays 4" or "X plays (1, 1)".
    if (!squares || squares->empty() || squares->size() > 2)
      throw BadInput("found None or a list; expected only boards", line);
  }
  return boards;
}

Board read_position(std::string_view bytes) {
  const std::vector<Board> boards =
      read_boards(common::split_lines(common::normalize(bytes)));
  if (boards.size() != 1) {
    throw BadInput(cat("found ", boards.size(), " boards; expected one"));
  }
  if (const auto reason = why_unreachable(boards[0]); !reason.empty()) {
    throw BadInput(
        cat("no game reaches ", Game::position_name(boards[0]), ": ", reason));
  }
  return boards[0];
}

}  // namespace tictactoe
