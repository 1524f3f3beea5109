// Copyright 2026 The ai-course-solvers contributors.
#include "common/text/numbers.h"

#include <algorithm>
#include <charconv>
#include <string>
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
        item_due = false;
      } else if (c == ',' || c == ';') {
        if (item_due) {
          throw BadInput(cat("a number is missing before '", c, '\''),
                         line.number);
        }
        item_due = true;
      } else {
        brackets.see(c, line.number);
        if (is_one_of(c, kOpeningBrackets)) item_due = true;
        if (is_one_of(c, kClosingBrackets)) item_due = false;
      }
      rest.remove_prefix(std::max<size_t>(length, 1));
    }
  }
  brackets.expect_closed();
  return items;
}

// One run of digits, or as many runs as each has digits.
bool are_rows_of_cells(const std::vector<Line>& items) {
  for (const Line& item : items) {
    if (!made_of(item.text, "0123456789")) return false;
    if (items.size() > 1 && item.text.size() != items.size()) return false;
  }
  return true;
}

Numbers to_numbers(const std::vector<Line>& items, std::string_view what,
                   DigitRuns runs) {
  const bool cells = runs == DigitRuns::kCells && are_rows_of_cells(items);
  Numbers numbers;
  for (const auto& [line, text] : items) {
    if (cells) {
      for (char digit : text) numbers.push_back(digit - '0');
      continue;
    }
    if (!numbers.empty() && text.size() == 3 && text.front() == '0') {
      throw BadInput(cat(quote(text), " may be part of a longer number; ",
                         "write it without thousands separators"),
                     line);
    }
    numbers.push_back(parse_integer(text, what, {}, line));
  }
  return numbers;
}

bool says_none(std::string_view line) {
  return lower_case(trim(after_label(line), " \t\"',;.")) == "none";
}

// Whether a line is a row like the next one, but for a bad first item.
bool is_damaged_row(std::string_view line, std::string_view next) {
  const std::vector<std::string_view> fields = tokens(line, ",;\t");
  if (fields.size() < 2 || fields.size() != tokens(next, ",;\t").size())
    return false;
  return std::all_of(
      fields.begin() + 1, fields.end(),
      [](std::string_view field) { return made_of(field, "0123456789 "); });
}

// A title, or the call that a prompt shows above its result.
bool is_heading(std::string_view line, std::string_view next) {
  if (says_none(line) || !has_word(line) || is_damaged_row(line, next))
    return false;
  const std::string_view rest = trim(after_label(line), " \t\"'");
  if (rest.empty() || has_word(rest)) {
    return !starts_with(rest, "array(") && !starts_with(rest, "[") &&
           !starts_with(rest, "(");
  }
  return rest.find_first_of("[({, ") == kNowhere;  // Date: 2026-01-15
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

Numbers read_numbers(std::string_view bytes, std::string_view what,
                     DigitRuns runs) {
  const std::string text = normalize(bytes);
  return to_numbers(list_items(split_lines(text)), what, runs);
}

std::optional<Numbers> read_numbers_or_none(std::string_view bytes,
                                            std::string_view what,
                                            DigitRuns runs) {
  const std::string text = normalize(bytes);
  std::vector<Line> lines;
  for (const Line& line : split_lines(text)) {
    if (!made_of(line.text, " \t,;'\"")) lines.push_back(line);
  }
  if (lines.empty()) throw BadInput("the file holds no answer");
  // At a prompt, the statements before the last call are not the answer.
  auto first = lines.begin();
  for (auto line = lines.begin(); line + 1 != lines.end(); ++line) {
    const char* start = line->text.data();
    const bool typed =
        start - text.data() >= 3 && std::string_view(start - 3, 3) == ">>>";
    if (typed || (line == first && is_heading(line->text, line[1].text)))
      first = line + 1;
  }
  lines.erase(lines.begin(), first);
  if (lines.size() == 1 && says_none(lines[0].text)) return std::nullopt;
  const std::vector<Line> items = list_items(lines);
  if (items.empty() &&
      lines[0].text.find_first_of(kOpeningBrackets) == kNowhere) {
    throw BadInput("the file holds no answer");
  }
  return to_numbers(items, what, runs);
}

}  // namespace common
