// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/read/fields.h"

#include <string>
#include <vector>

#include "common/text/encoding.h"
#include "common/text/strings.h"
#include "common/text/text.h"

namespace sudoku {
namespace {

using common::kNowhere;
using common::made_of;

bool is_date(std::string_view token) {
  std::string shape(token.substr(0, 11));
  for (char& c : shape) {
    if (common::is_digit(c)) c = '0';
  }
  return shape == "0000-00-00" || shape == "00-00-0000" ||
         shape == "00.00.0000" || shape == "00/00/0000";
}

bool is_word(std::string_view token) {
  return common::has_word(token) && !cell_value(token);
}

// Whether the text holds nothing but whole rows of cells, or opens a list.
bool could_be_cells(std::string_view text) {
  size_t cells = 0;
  for (const std::string_view token : common::tokens(text, kSpacing)) {
    if (is_word(token)) return false;
    cells += cell_value(token) ? 1 : token.size();
  }
  return text.find_first_of("[{") != kNowhere || text.find(",,") != kNowhere ||
         (cells > 0 && cells % 9 == 0) || common::trim(text) == "(";
}

}  // namespace

std::optional<int> cell_value(std::string_view field) {
  if (field.empty()) return 0;
  if (!common::is_digit(field[0])) {
    const std::string word = common::lower_case(field.substr(0, 5));
    const bool unknown = (field.size() == 1 && made_of(field, kCellSigns)) ||
                         word == "none" || word == "null" || word == "nan" ||
                         word == "na";
    return unknown ? std::optional(0) : std::nullopt;
  }
  // Numeric libraries write 7 as 7., 7.0, 7,0 or 7.000e+00.
  std::string_view rest = field.substr(1);
  if (rest.size() >= 4 &&
      common::lower_case(rest.substr(rest.size() - 4)) == "e+00") {
    rest.remove_suffix(4);
  }
  const bool whole = rest.empty() || (common::is_one_of(rest[0], ".,") &&
                                      made_of(rest.substr(1), "0"));
  return whole ? std::optional(field[0] - '0') : std::nullopt;
}

bool is_run_of_rows(std::string_view token) {
  return !token.empty() && token.size() % 9 == 0 && made_of(token, kCellSigns);
}

std::string quote_bad_sign(std::string_view run) {
  run.remove_prefix(run.find_first_not_of(kCellSigns));
  return common::quote(common::to_utf8(common::decode(run).substr(0, 1)));
}

bool is_prose(std::string_view line) {
  if (is_date(common::trim(line, " \t,;\""))) return true;
  bool has_words = false;
  int cells = 0;
  for (const std::string_view token : common::tokens(line, kSpacing)) {
    if (is_run_of_rows(token) && !common::is_rule(token)) return false;
    // A row that starts with a cell is a damaged row, even with a word in it.
    if (!has_words && cell_value(token) && common::contains(line, ",,")) {
      return false;
    }
    has_words = has_words || is_word(token);
    cells += cell_value(token) && token != "-";
  }
  return has_words && cells < 6;
}

std::string_view without_wrapping(std::string_view line) {
  const std::string_view original = line;
  if (const size_t suffix = line.find("dtype"); suffix != kNowhere) {
    line = line.substr(0, suffix);
  }
  // A row's name in a table becomes an index column: "Row 3," reads as "3,".
  const std::string_view start = common::trim(line, " \"");
  if (common::lower_case(start.substr(0, 3)) == "row" &&
      !common::contains(line, ":")) {
    const std::string_view rest = common::trim(start.substr(3), " _");
    if (!rest.empty() && common::is_digit(rest[0])) return rest;
  }
  if (could_be_cells(line)) return line;
  line = common::after_label(line);
  if (const size_t call = line.find("array("); call != kNowhere) {
    line.remove_prefix(call + 5);
  }
  return could_be_cells(line) ? line : original;
}

}  // namespace sudoku
