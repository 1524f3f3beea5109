// Copyright 2026 The ai-course-solvers contributors.
// What the pieces of one line mean in a grid.
#include <algorithm>
#include <string>
#include <vector>

#include "common/error.h"
#include "common/text/encoding.h"
#include "common/text/strings.h"
#include "sudoku/read/sheet.h"

namespace sudoku {
namespace {

using common::BadInput;
using common::cat;
using common::made_of;

constexpr std::string_view kSpacing = " \t,;:|/\\";

// The fields of a table row, or nothing if the separator does not make one. A
// row has nine fields or more. Six will do if several of them are empty.
std::optional<Fields> table_fields(std::string_view text, char separator) {
  // In a drawn table the outer bars are a frame, and || is a thick bar.
  const bool drawn = separator == '|' && common::contains(text, " |");
  Fields fields;
  for (const std::string_view field :
       drawn ? common::tokens(common::trim(text), "|")
             : common::split(text, separator)) {
    const std::string_view bare = common::trim(field, " \t,=|");
    const bool is_run =
        bare.size() % 9 == 0 && !bare.empty() && made_of(bare, kShape.signs);
    if (is_run || common::tokens(bare, kSpacing).size() >= 9)
      return std::nullopt;
    if (!bare.empty() || !common::contains(field, "|"))
      fields.emplace_back(bare);
  }
  const bool has_gap = std::count(fields.begin(), fields.end(), "") > 2;
  if (fields.size() <
      (has_gap && (separator == ',' || separator == ';') ? 6 : 9))
    return std::nullopt;
  return fields;
}

// Cells that stand in runs (53..7....) or apart (5 3 . . 7).
Fields loose_fields(std::string_view text) {
  const std::vector<std::string_view> tokens = common::tokens(text, kSpacing);
  size_t apart = 0;
  for (const std::string_view token : tokens) apart += !!cell_value(token);
  // In 5 3 10 . 7, the 10 is one bad cell and not two good ones.
  if (apart >= 5 && apart * 2 > tokens.size())
    return {tokens.begin(), tokens.end()};
  Fields fields;
  for (const std::string_view token : tokens) {
    // If all rows share a line, no run may cross from one row to the next.
    const bool crosses_rows = text.size() > kCells && tokens.size() > 1 &&
                              fields.size() % 9 + token.size() > 9 &&
                              (fields.size() % 9 > 0 || token.size() % 9 > 0);
    if (crosses_rows || (token.size() <= 2 && !made_of(token, kShape.signs))) {
      fields.emplace_back(token);
      continue;
    }
    for (const char32_t sign : common::decode(token))
      fields.push_back(common::to_utf8({&sign, 1}));
  }
  return fields;
}

}  // namespace

std::optional<int> cell_value(std::string_view field) {
  if (field.empty() || common::is_null(field)) return 0;
  if (!common::is_digit(field[0])) {
    return field.size() == 1 && made_of(field, kShape.signs) ? std::optional(0)
                                                             : std::nullopt;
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

Row read_row(const common::Line& line) {
  const std::string text = common::join(common::tokens(line.text, "\"'"), "");
  for (const char separator : {';', ',', '\t', '|'}) {
    if (const std::optional<Fields> fields = table_fields(text, separator)) {
      return {line.number, *fields,
              separator == '|' ? Form::kRows : Form::kTable};
    }
  }
  return {line.number, loose_fields(text)};
}

bool is_whole_grid(std::string_view field, int64_t line) {
  const size_t bad = field.find_first_not_of(kShape.signs);
  if (field.size() == kCells && bad == common::kNowhere) return true;
  if (field.size() < kCells - 9 || common::contains(field, "/")) return false;
  if (bad == common::kNowhere) {
    throw BadInput(
        cat("found ", field.size(), " cells in one run; expected 81"), line);
  }
  if (field.size() > kCells + 9 ||
      common::count_of(field, kShape.signs) < kCells / 2)
    return false;
  const std::u32string sign = common::decode(field.substr(bad)).substr(0, 1);
  throw BadInput(cat("found ", common::quote(common::to_utf8(sign)),
                     " as cell ", bad + 1, kExpectedCell),
                 line);
}

}  // namespace sudoku
