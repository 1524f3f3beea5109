// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/judge/last_answer.h"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "common/read/brackets.h"
#include "common/read/text.h"
#include "common/strings.h"
#include "tic-tac-toe/formats.h"

namespace grade {
namespace {

using common::is_one_of;

constexpr common::Shape kGridShape = {81, 9, "0123456789*"};

// The lines in plain text, without colour codes. Quotes go too, since Python
// puts them around each cell of a list.
std::vector<std::string> printed_lines(std::string_view output) {
  std::string text;
  for (const char c : output) {
    if (c != '\0') text += c;
  }
  text = common::join(common::tokens(common::uncoloured_text(text), "'\""), "");
  const std::vector<std::string_view> lines = common::split(text, '\n');
  return {lines.begin(), lines.end()};
}

struct LineEnd {
  std::string text;  // empty if the line does not count
  size_t items = 0;
};

// The longest end of the line that is one row, or one whole answer.
LineEnd ending_of(const std::string& line, const common::Shape& shape) {
  const std::string lower = common::lower_case(line);
  const bool has_numbers = shape.signs.empty();
  const auto is_item = [&](size_t at) {
    return at < line.size() &&
           is_one_of(lower[at], has_numbers ? common::kDigits : shape.signs);
  };
  const bool has_any_length = shape.size == 0 && shape.width == 0;
  size_t start = line.size();
  size_t found = 0;
  size_t items = 0;
  int depth = 0;
  for (size_t at = line.size(); at-- > 0;) {
    const bool opens = is_one_of(line[at], common::kOpeningBrackets);
    if (!is_item(at) && !opens && !is_one_of(line[at], " \t,|])}")) break;
    depth += is_one_of(line[at], common::kClosingBrackets) - opens;
    // The digits after the point of 0.25 go on from those before it.
    const bool goes_on = is_item(at - 1) || (at > 1 && line[at - 1] == '.' &&
                                             common::is_digit(line[at - 2]));
    if (is_item(at) && !(has_numbers && goes_on)) ++items;
    const bool can_start = opens || (is_item(at) && !goes_on && depth <= 0);
    const bool fits =
        has_any_length ||
        (items > 0 && (items == shape.size || items == shape.width));
    if (can_start && fits) {
      start = at;
      found = items;
    }
    if (has_any_length && opens && depth <= 0) break;
  }
  return {std::string(common::trim(line.substr(start))), found};
}

// The words, if the line ends in them and at most a full stop.
std::string ending_in(const std::string& line, std::string_view words) {
  const std::string_view text = common::trim(line, " \t.!");
  const size_t start = text.size() - std::min(words.size(), text.size());
  const bool is_there =
      common::lower_case(text.substr(start)) == common::lower_case(words) &&
      (start == 0 || !common::is_letter(text[start - 1]));
  return is_there ? std::string(text.substr(start)) : "";
}

// The part of the line that says that there is no solution, if any does.
std::string none_in(const std::string& line, const common::Shape& shape) {
  std::string words = ending_in(line, common::kNoSolutionPossible);
  if (!words.empty()) return words;
  if (shape.signs == kGridShape.signs)
    return says_no_solution(line) ? line : "";
  return ending_in(line, common::kNone);
}

// Reads the lines from the last to the first, until they make a whole answer.
std::string last_answer(const std::vector<std::string>& lines,
                        const common::Shape& shape, bool needs_brackets) {
  std::string rows;
  size_t items = 0;
  for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
    const std::string none = none_in(*line, shape);
    if (!none.empty()) return none + '\n';
    const LineEnd ending = ending_of(*line, shape);
    if (ending.text.empty() ||
        (needs_brackets &&
         !is_one_of(ending.text[0], common::kOpeningBrackets)))
      continue;
    if (ending.items >= shape.size) return ending.text + '\n';
    rows.insert(0, ending.text + '\n');
    if ((items += ending.items) == shape.size) return rows;
  }
  return "";
}

// How a row is spaced: both "x o -" and "- - -" give "- - -".
std::string layout_of(std::string row) {
  std::replace_if(
      row.begin(), row.end(), [](char c) { return is_one_of(c, "xXoO"); }, '-');
  return std::string(common::trim(row, " \t[]"));
}

}  // namespace

std::string last_list(std::string_view output, const common::Shape& shape) {
  const std::vector<std::string> lines = printed_lines(output);
  const std::string list = last_answer(lines, shape, true);
  return list.empty() ? last_answer(lines, shape, false) : list;
}

std::string last_grid(std::string_view output) {
  return last_answer(printed_lines(output), kGridShape, false);
}

bool says_no_solution(std::string_view line) {
  return common::contains(common::lower_case(line), "no solution");
}

std::string all_boards(std::string_view output) {
  std::vector<std::string> rows;
  std::map<std::string, int> layouts;
  for (const std::string& line : printed_lines(output)) {
    rows.push_back(ending_of(line, tictactoe::kGameShape).text);
    if (common::count_of(rows.back(), "xXoO") > 0)
      ++layouts[layout_of(rows.back())];
  }
  if (layouts.empty()) return "";
  // Dashes may also be a rule, or the end of a caption such as --- Move 1 ---.
  // So a row must be spaced as most of those with marks are.
  const std::string usual =
      std::max_element(layouts.begin(), layouts.end(), [](auto& a, auto& b) {
        return a.second < b.second;
      })->first;
  std::string boards;
  size_t count = 0;
  for (size_t i = 0; i < rows.size(); ++i) {
    if (layout_of(rows[i]) != usual) continue;
    const bool is_apart = count > 0 && layout_of(rows[i - 1]) != usual;
    if (count++ % 3 == 0 && is_apart) boards += '\n';
    boards += rows[i] + '\n';
  }
  return boards;
}

}  // namespace grade
