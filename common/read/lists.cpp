// Copyright 2026 The ai-course-solvers contributors.
#include "common/read/lists.h"

#include <string>
#include <vector>

#include "common/error.h"
#include "common/read/brackets.h"
#include "common/read/text.h"
#include "common/strings.h"

namespace common {

Lines list_items(const Lines& lines) {
  Lines items;
  Brackets brackets;
  for (auto [number, text] : lines) {
    if (items.empty()) text = after_label(text);
    for (const char c : text) brackets.see(c, number);
    // Commas at the end are padding, as in a spreadsheet's row or in (2,).
    text = text.substr(0, text.find_last_not_of(" \t\n,;])}") + 1);
    for (size_t end = 0; !text.empty() && end != kNowhere;) {
      end = text.find_first_of(",;");
      const std::string_view field = text.substr(0, end);
      const std::vector<std::string_view> found =
          tokens(field, " \t\n\"'|[](){}");
      if (found.empty() && end != kNowhere &&
          count_of(field, kClosingBrackets) == 0)
        throw BadInput(cat("a number is missing before '", text[end], '\''),
                       number);
      for (const std::string_view item : found) items.push_back({number, item});
      text.remove_prefix(end + 1);
    }
  }
  brackets.expect_closed();
  return items;
}

Numbers read_numbers(std::string_view typed, std::string_view what) {
  const std::string text = plain_text(typed);
  Numbers numbers;
  for (const Line& item : list_items({{0, text}})) {
    if (!numbers.empty() && item.text.size() == 3 && item.text[0] == '0') {
      throw BadInput(cat(quote(item.text), " may be part of a longer number; ",
                         "write it without thousands separators"));
    }
    numbers.push_back(parse_integer(item.text, what));
  }
  return numbers;
}

}  // namespace common
