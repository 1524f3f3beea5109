// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/read/forms.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/text/encoding.h"
#include "common/text/numbers.h"

namespace kenken {

bool is_title(std::string_view line) {
  // A damaged cage is no title. It shows by a target, a sign and a cell, as in
  // "3 + 0 oops", or by a sign and two cells, as in "three + 0 1".
  const std::vector<std::string_view> parts =
      common::tokens(line, " \t,;'\"[]()");
  for (size_t i = 2; i < parts.size(); ++i) {
    const bool after_target =
        common::is_integer(parts[0]) && op_named(parts[1]) && parts[1] != "x";
    const bool is_size = i > 3 && parts[i - 3] == parts[i - 1];
    const bool after_cell =
        op_named(parts[i - 2]) && common::is_integer(parts[i - 1]) && !is_size;
    if (common::is_integer(parts[i]) && (after_target || after_cell))
      return false;
  }
  return common::is_title(line, {common::kDigits, 3, false});
}

Puzzle read_puzzle(std::string_view bytes) {
  std::string text = common::normalize(bytes);
  // A size such as 4 x 4 becomes 4x4, so that it cannot be taken for a cage.
  for (size_t at = 0; at + 4 < text.size(); ++at) {
    const std::string_view sign = std::string_view(text).substr(at + 1, 3);
    if (!common::is_digit(text[at]) || text[at + 4] != text[at] ||
        (sign != " x " && sign != " X " && sign != " * "))
      continue;
    const size_t next = text.find_first_not_of(" \t,;", at + 5);
    if (next == common::kNowhere || !common::is_digit(text[next]))
      text.replace(at + 1, 4, cat('x', text[at], "  "));
  }
  const Lines lines = common::split_lines(text);
  for (const auto read :
       {read_cage_list, read_keen_id, read_cage_lines, read_letter_map}) {
    if (std::optional<Puzzle> puzzle = read(lines)) return std::move(*puzzle);
  }
  throw BadInput(
      "found no puzzle; expected a cage list such as [[(3,'+'),0,1],...], a "
      "letter map or a Keen game ID");
}

// Reads one cage from each line, such as 3 + 0 1.
std::optional<Puzzle> read_cage_lines(const Lines& lines) {
  std::vector<Cage> cages;
  std::vector<int64_t> cage_lines;
  Lines others;
  for (const auto& [number, text, is_typed] : lines) {
    std::vector<std::string_view> parts = common::tokens(text, " \t,;'\"");
    if (parts.empty()) continue;
    if (parts[0].size() > 1 && op_named(parts[0].substr(parts[0].size() - 1))) {
      parts.insert(parts.begin() + 1, parts[0].substr(parts[0].size() - 1));
      parts[0].remove_suffix(1);
    }
    const bool is_size = parts.size() == 3 && parts[1] == "x";
    if (is_size || parts.size() < 3 || !common::is_integer(parts[0]) ||
        !op_named(parts[1]) ||
        !std::all_of(parts.begin() + 2, parts.end(), common::is_integer)) {
      others.push_back({number, text});
      continue;
    }
    Cage cage{common::parse_integer(parts[0], "a target", {}, number),
              *op_named(parts[1]),
              {}};
    for (size_t i = 2; i < parts.size(); ++i) {
      cage.cells.push_back(common::parse_integer(parts[i], "a cell",
                                                 {0, kMaxCells - 1}, number));
    }
    cages.push_back(cage);
    cage_lines.push_back(number);
  }
  // Where there are clues, 2 x 1 3 is a row of a letter map.
  if (cages.empty() || std::any_of(others.begin(), others.end(), is_clue_line))
    return std::nullopt;
  for (const common::Line& line : others) {
    const bool between =
        line.number > cage_lines[0] && line.number < cage_lines.back();
    if (common::is_rule(line.text) || (!between && is_title(line.text)))
      continue;
    throw BadInput(cat("found ", common::quote(line.text),
                       "; expected a cage such as 3 + 0 1"),
                   line.number);
  }
  return Puzzle(std::move(cages), cage_lines);
}

void pass_over(const common::Line& line, const Puzzle& puzzle) {
  const std::string bare = common::lower_case(
      common::join(common::tokens(line.text, " \t,;\"()"), ""));
  const int size = puzzle.size();
  if (line.is_typed || common::made_of(bare, "'[]{}:.=+-*|_~\\") ||
      bare == cat(size) || bare == cat(size, 'x', size) ||
      is_title(line.text)) {
    return;
  }
  throw BadInput(cat("found ", common::quote(common::trim(line.text)),
                     ", which is neither a title nor a part of the puzzle"),
                 line.number);
}

std::optional<Op> op_named(std::string_view name) {
  if (name == "x" || name == "X") return Op::kMultiply;
  if (name.size() == 1 && common::is_one_of(name[0], "=+-*/"))
    return static_cast<Op>(name[0]);
  return common::is_null(name) ? std::optional(Op::kNone) : std::nullopt;
}

BadInput second_puzzle(int64_t line) {
  return BadInput(
      "a second puzzle starts here; expected one, or --batch with one a line",
      line);
}

}  // namespace kenken
