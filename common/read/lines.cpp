// Copyright 2026 The ai-course-solvers contributors.
#include "common/read/lines.h"

#include <algorithm>
#include <string>
#include <vector>

#include "common/strings.h"

namespace common {
namespace {

// A spreadsheet's error, such as #N/A or #DIV/0!, is a bad cell.
bool is_error_cell(std::string_view text) {
  const std::string_view cell = text.substr(0, text.find_first_of(",;\t\" "));
  return cell == "#N/A" ||
         (cell[0] == '#' && is_one_of(cell.back(), "!?") && cell.size() > 3 &&
          made_of(cell, "#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0!?"));
}

// A comment starts its line, or follows a space or a list.
std::string_view without_comment(std::string_view line) {
  for (const std::string_view mark : {"#", "//", "```"}) {
    for (size_t at = 0; (at = line.find(mark, at)) != kNowhere; ++at) {
      if (is_error_cell(line.substr(at))) continue;
      // A spreadsheet puts quotes around a comment that holds a comma.
      if (made_of(line.substr(0, at), " \t\"")) return {};
      if (is_one_of(line[at - 1], " \t])")) line = line.substr(0, at);
    }
  }
  return line;
}

bool is_word(std::string_view item, std::string_view signs) {
  const auto counts = [&](char c) {
    // In UTF-8, the bytes from 0xC3 start the letters of other alphabets,
    // except for 0xE2, which starts signs such as arrows and boxes.
    const auto byte = static_cast<unsigned char>(c);
    return is_letter(c) ? !is_one_of(c, signs) : byte >= 0xC3 && byte != 0xE2;
  };
  size_t letters = 0;
  bool has_pair = false;
  for (size_t i = 0; i < item.size(); ++i) {
    if (!counts(item[i])) continue;
    ++letters;
    has_pair = has_pair || !is_ascii(item[i]) ||
               (i > 0 && counts(item[i - 1]) && item[i - 1] != item[i]);
  }
  return has_pair && letters > count_of(item, kDigits) && !is_null(item) &&
         !is_error_cell(item);
}

}  // namespace

Lines split_lines(std::string_view text) {
  Lines lines;
  // Three dots are a prompt only after >>>. Elsewhere they may be cells.
  bool in_statement = false;
  for (std::string_view line : split(text, '\n')) {
    const std::string_view bare = trim(line);
    const bool goes_on = bare == "..." || starts_with(bare, "... ");
    in_statement = starts_with(bare, ">>>") || (in_statement && goes_on);
    if (in_statement) line = bare.substr(3);
    lines.push_back(
        {static_cast<int64_t>(lines.size() + 1), without_comment(line)});
  }
  return lines;
}

bool is_rule(std::string_view line) {
  return made_of(line, "-=+|_~:.*' \t") && count_of(line, "-=+_~*") > 1;
}

std::string_view after_label(std::string_view line) {
  const size_t end = line.find_first_of("=:");
  if (end == kNowhere) return line;
  const std::string_view label = trim(line.substr(0, end), " \t\"'{,])");
  return !label.empty() && is_letter(label[0]) ? line.substr(end + 1) : line;
}

bool is_null(std::string_view item) {
  const std::string word = lower_case(item.substr(0, 5));
  return word == "none" || word == "null" || word == "nan" || word == "na";
}

bool has_word(std::string_view text, std::string_view signs) {
  const std::vector<std::string_view> items = tokens(text, " \t,;:=|\"'[](){}");
  return std::any_of(items.begin(), items.end(), [&](std::string_view item) {
    return is_word(item, signs);
  });
}

std::string passed_over(const Lines& titles) {
  if (titles.empty()) return "";
  if (titles.size() == 1)
    return cat(" (line ", titles[0].number, " was passed over as a title)");
  std::vector<std::string> numbers;
  for (const Line& title : titles) numbers.push_back(cat(title.number));
  if (numbers.size() > 6) {
    numbers.erase(numbers.begin() + 3, numbers.end() - 3);
    numbers[2] += ", ...";
  }
  return cat(" (lines ", in_words(numbers, "and"),
             " were passed over as titles)");
}

}  // namespace common
