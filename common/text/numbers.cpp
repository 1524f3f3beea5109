// Copyright 2026 The ai-course-solvers contributors.
#include "common/text/numbers.h"

#include <algorithm>
#include <charconv>
#include <vector>

#include "common/error.h"
#include "common/text/encoding.h"
#include "common/text/strings.h"
#include "common/text/text.h"

namespace common {
namespace {

constexpr std::string_view kItemEnds = " \t\"'|/,;[](){}";

// The items of a list, each with the number of its line.
std::vector<Line> list_items(const std::vector<Line>& lines) {
  std::vector<Line> items;
  Brackets brackets;
  bool was_opened = false;  // whether a bracket opened after the last item
  int64_t empty_list = 0;
  for (const Line& line : lines) {
    if (is_rule(line.text)) continue;
    // Commas at the end are a spreadsheet's padding.
    std::string_view rest = line.text;
    rest = rest.substr(0, rest.find_last_not_of(" \t,;") + 1);
    if (items.empty()) rest = after_label(rest);
    bool item_due = items.empty();
    while (!rest.empty()) {
      const char c = rest.front();
      const size_t length =
          std::min(rest.find_first_of(kItemEnds), rest.size());
      if (length > 0) {
        const bool wrapper = items.empty() && is_letter(c) &&  // array([1, 2])
                             rest.substr(length, 1) == "(";
        if (!wrapper) items.push_back({line.number, rest.substr(0, length)});
        item_due = was_opened = false;
      } else if (c == ',' || c == ';') {
        if (item_due) {
          throw BadInput(cat("a number is missing before '", c, '\''),
                         line.number);
        }
        item_due = true;
      } else {
        brackets.see(c, line.number);
        if (is_one_of(c, kClosingBrackets) && was_opened)
          empty_list = line.number;
        if (is_one_of(c, kOpeningBrackets)) item_due = was_opened = true;
        if (is_one_of(c, kClosingBrackets)) item_due = false;
      }
      rest.remove_prefix(std::max<size_t>(length, 1));
    }
  }
  brackets.expect_closed();
  if (empty_list > 0 && !items.empty())
    throw BadInput("found an empty list among the numbers", empty_list);
  return items;
}

}  // namespace

int64_t parse_integer(std::string_view text, std::string_view what, Range range,
                      int64_t line) {
  std::string_view digits = text;
  if (digits.size() > 1 && digits[0] == '+' && is_digit(digits[1])) {
    digits.remove_prefix(1);
  }
  int64_t value = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, value);
  if (digits.empty() || stop != end) {
    throw BadInput(cat(what, " is ", quote(text), "; expected a whole number"),
                   line);
  }
  if (error != std::errc() || value < range.min || value > range.max) {
    const bool bounded = range.min != INT64_MIN;
    throw BadInput(cat(what, " is ", quote(text), "; expected ",
                       bounded ? cat(range.min, " to ", range.max)
                               : "a number that fits in 64 bits"),
                   line);
  }
  return value;
}

Numbers read_list(const std::vector<Line>& lines, std::string_view what,
                  size_t width, std::string_view blanks) {
  const std::vector<Line> items = list_items(lines);
  const bool in_runs =
      width > 1 &&
      std::all_of(items.begin(), items.end(), [&](const Line& item) {
        return made_of(item.text, cat(kDigits, blanks)) &&
               (item.text.size() == width || item.text.size() == width * width);
      });
  Numbers numbers;
  for (const auto& [line, text, is_typed] : items) {
    if (in_runs) {
      for (const char sign : text)
        numbers.push_back(is_digit(sign) ? sign - '0' : 0);
    } else if (!numbers.empty() && text.size() == 3 && text.front() == '0') {
      throw BadInput(cat(quote(text), " may be part of a longer number; ",
                         "write it without thousands separators"),
                     line);
    } else {
      numbers.push_back(
          made_of(text, blanks) ? 0 : parse_integer(text, what, {}, line));
    }
  }
  return numbers;
}

Numbers read_numbers(std::string_view bytes, std::string_view what) {
  return read_list(split_lines(normalize(bytes)), what);
}

}  // namespace common
