// Copyright 2026 The ai-course-solvers contributors.
#include "common/read/lines.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

#include "common/read/text.h"
#include "common/strings.h"

namespace common {
namespace {

// What a spreadsheet writes for a cell that it cannot work out. Such a cell is
// damage, and never the start of a comment.
bool is_error_cell(std::string_view text) {
  const std::string_view cell = text.substr(0, text.find_first_of(",;\t\""));
  for (const std::string_view error :
       {"#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"}) {
    if (trim(cell) == error) return true;
  }
  return false;
}

// Whether the sign between these texts is part of a label, as in Puzzle #1.
bool is_in_label(std::string_view before, std::string_view after,
                 CellTest has_cells) {
  return has_cells != nullptr &&
         std::any_of(before.begin(), before.end(), is_letter) &&
         !has_cells(before) && !is_one_of(trim(before).back(), "[({") &&
         has_cells(after);
}

// A comment starts its line, or follows a space or a list.
std::string_view without_comment(std::string_view line, CellTest has_cells) {
  for (const std::string_view mark : {"#", "//", "```"}) {
    for (size_t at = 0; (at = line.find(mark, at)) != kNowhere; ++at) {
      const std::string_view before = line.substr(0, at);
      if (is_error_cell(line.substr(at))) continue;
      // A spreadsheet puts quotes around a comment that holds a comma.
      if (made_of(before, " \t\"")) return {};
      if (is_one_of(before.back(), " \t])") &&
          !is_in_label(before, line.substr(at), has_cells))
        line = before;
    }
  }
  return line;
}

// Takes out each year, and the month and day that follow it.
std::string without_dates(std::string_view line) {
  std::string kept;
  while (!line.empty()) {
    size_t end =
        std::clamp<size_t>(line.find_first_not_of(kDigits), 1, line.size());
    const std::string_view number = line.substr(0, end);
    if (number.size() != 4 || number < "1900" || number > "2099") {
      kept += number;
    } else if (line.size() >= 10 && line[4] == line[7] &&
               is_one_of(line[4], "-./")) {
      end = 10;
    }
    line.remove_prefix(end);
  }
  return kept;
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

std::string_view LineCleaner::cut(std::string_view line) {
  // Three dots are a prompt only after >>>. Elsewhere they may be cells.
  const std::string_view bare = trim(line);
  const bool goes_on = bare == "..." || starts_with(bare, "... ");
  in_statement_ = starts_with(bare, ">>>") || (in_statement_ && goes_on);
  return without_comment(in_statement_ ? bare.substr(3) : line, has_cells_);
}

std::string_view LineCleaner::clean(std::string_view line) {
  // Most lines have no sign that could need a change. With a sum in place of
  // branches, the loop can test many characters at a time.
  unsigned char is_odd = 0;
  for (const signed char c : line)
    is_odd |= (c < '\t') + (c == '\x1B') + (c == '#') + (c == '/') +
              (c == '>') + (c == '`');
  if (is_odd == 0 && !in_statement_) return line;
  plain_ = uncoloured_text(line);
  return cut(plain_);
}

Lines split_lines(std::string_view text, CellTest has_cells) {
  Lines lines;
  LineCleaner cleaner(has_cells);
  for (const std::string_view line : split(text, '\n'))
    lines.push_back(
        {static_cast<int64_t>(lines.size() + 1), cleaner.cut(line)});
  return lines;
}

bool is_rule(std::string_view line) {
  return made_of(line, "-=+|_~:.*' \t") && count_of(line, "-=+_~*") > 1;
}

bool is_ornament(std::string_view line) {
  const std::string text = join(tokens(line, ",;"), " ");
  return is_rule(text) || made_of(text, "[]{} \t");
}

std::string_view after_label(std::string_view line) {
  const size_t end = std::min(line.find('='), line.find(':'));
  if (end == kNowhere) return line;
  const std::string_view label = trim(line.substr(0, end), " \t\"'{,])");
  return !label.empty() && is_letter(label[0]) ? line.substr(end + 1) : line;
}

bool is_null(std::string_view item) {
  const std::string word = lower_case(item.substr(0, 5));
  return word == "none" || word == "null" || word == "nan" || word == "na";
}

bool has_word(std::string_view text, std::string_view signs) {
  const std::vector<std::string_view> items = tokens(text, kBetweenItems);
  return std::any_of(items.begin(), items.end(), [&](std::string_view item) {
    return is_word(item, signs);
  });
}

bool has_data_column(std::string_view line) {
  for (const std::string_view column : tokens(line, ",;\t\"")) {
    // After a comma and a space, a year is a part of a sentence.
    if (column[0] == ' ' && made_of(without_dates(column), " ")) continue;
    const std::string item(trim(column));
    char* end = nullptr;
    std::strtod(item.c_str(), &end);
    if ((!item.empty() && is_digit(item.back()) && *end == 0 &&
         !contains(item, "x")) ||
        is_null(item) || is_error_cell(item) || is_error_cell('#' + item))
      return true;
  }
  return false;
}

size_t cells_in(std::string_view line, std::string_view signs) {
  const std::string text = without_dates(line);
  std::map<size_t, size_t> cells_by_length;
  size_t most = 0;
  for (const std::string_view item : tokens(text, cat(kBetweenItems, '/'))) {
    const size_t cells = count_of(item, signs);
    const size_t digits = count_of(item, kDigits);
    const bool is_number =
        item.size() <= 2 || (item.size() == 3 && item[1] == '.' && digits == 2);
    if (cells < item.size()) {
      most = std::max(most, cells);
    } else if (is_number) {
      most = std::max(most, ++cells_by_length[1]);
    } else if (digits > 0) {
      most = std::max(most, cells_by_length[item.size()] += cells);
    }
  }
  return most;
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
