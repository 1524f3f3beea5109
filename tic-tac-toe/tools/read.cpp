// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/tools/read.h"

#include <string>
#include <vector>

#include "common/error.h"
#include "common/text/encoding.h"
#include "common/text/strings.h"
#include "common/text/text.h"
#include "tic-tac-toe/tools/search.h"

namespace tictactoe {
namespace {

using common::BadInput;
using common::cat;

constexpr std::string_view kMarkSigns = "xXoO-._*";
constexpr std::string_view kSpacing = " \t,;/|\"'[](){}";

// Text runs from the top row down, but squares are numbered from the bottom.
Square square_at(size_t place) { return 6 - place / 3 * 3 + place % 3; }

// Empty if some game reaches the board.
std::string_view why_unreachable(const Board& board) {
  const int lead = board.count(Mark::kX) - board.count(Mark::kO);
  if (lead != 0 && lead != 1) {
    return "X moves first, so it has as many marks as O or one more";
  }
  if (board.has_line(Mark::kX) && lead == 0) return "O moved after X had won";
  return board.has_line(Mark::kO) && lead == 1 ? "X moved after O had won" : "";
}

// "Seed = 42" is one; a row with a single stray letter is not.
bool is_title(std::string_view line) {
  for (const std::string_view word : common::tokens(line, kSpacing)) {
    if (common::has_word(word) && !common::made_of(word, kMarkSigns)) {
      return true;
    }
  }
  return false;
}

// A rule such as -+-+- or -----; three dashes, though, are a row.
bool is_divider(std::string_view line) {
  if (!common::is_rule(line)) return false;
  const std::vector<std::string_view> runs = common::tokens(line, kSpacing);
  return line.find_first_of("+=~") != common::kNowhere ||
         (runs.size() == 1 && runs[0].size() > 4 && runs[0].size() != 9);
}

void read_rows(const common::Line& line, std::vector<Mark>* marks) {
  size_t count = 0;
  for (const std::string_view run : common::tokens(line.text, kSpacing)) {
    if (!common::made_of(run, kMarkSigns)) {
      throw BadInput(cat("found ", common::quote(run), "; expected x, o or -"),
                     line.number);
    }
    if (run.size() > 1 && (run.size() % 3 != 0 || count % 3 != 0)) {
      throw BadInput(
          cat("the row ", common::quote(run), " does not have 3 squares"),
          line.number);
    }
    for (const char sign : common::lower_case(run)) {
      marks->push_back(sign == 'x'   ? Mark::kX
                       : sign == 'o' ? Mark::kO
                                     : Mark::kNone);
    }
    count += run.size();
  }
  if (count % 3 != 0) {
    throw BadInput(
        cat("found ", common::counted(count, "square"), "; expected 3 a row"),
        line.number);
  }
}

}  // namespace

std::vector<Board> read_boards(std::string_view bytes) {
  const std::string text = common::normalize(bytes);
  std::vector<Mark> marks;
  common::Brackets brackets;
  for (const common::Line& line : common::split_lines(text)) {
    if ((marks.empty() && is_title(line.text)) || is_divider(line.text)) {
      continue;
    }
    for (const char c : line.text) brackets.see(c, line.number);
    read_rows(line, &marks);
  }
  brackets.expect_closed();
  if (marks.empty() || marks.size() % kSquares != 0) {
    throw BadInput(cat("found ", common::counted(marks.size() / 3, "row"),
                       "; expected 3 rows of x, o or - for each board"));
  }
  std::vector<Board> boards(marks.size() / kSquares);
  for (size_t i = 0; i < marks.size(); ++i) {
    Board& board = boards[i / kSquares];
    board = board.with(square_at(i % kSquares), marks[i]);
  }
  return boards;
}

Board read_position(std::string_view bytes) {
  const std::vector<Board> boards = read_boards(bytes);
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
