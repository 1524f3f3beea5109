// Copyright 2026 The ai-course-solvers contributors.
// Finds the pieces of a program's output that might be answers: lists in
// brackets, runs of numbers without brackets, and the word None.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "common/text/labels.h"
#include "common/text/text.h"
#include "common/text/titles.h"

namespace common {

constexpr std::string_view kAroundItems = " \t\n,;|\"'/[](){}";

struct Piece {
  int64_t line;
  std::string_view before;  // on its line, back to the previous piece
  std::string_view text;
  std::string_view after;  // the next few words on its line

  bool is_none() const { return is_letter(text[0]); }
  bool is_bare() const { return !is_none() && count_of(text, "[({") == 0; }
};

// The word, number or single sign that starts the text. A number may have signs
// inside it, as 0.5, 2026-01-15 and 10:32 do.
inline std::string_view first_token(std::string_view text) {
  const auto digit_at = [&](size_t i) {
    return i < text.size() && is_digit(text[i]);
  };
  const bool is_number = digit_at(is_one_of(text[0], "+-") ? 1 : 0);
  size_t end = 1;
  for (; (is_number || is_letter(text[0])) && end < text.size(); ++end) {
    const bool joins = is_number && digit_at(end + 1) &&
                       is_one_of(text[end], digit_at(end + 2) ? "-./:" : "-./");
    if (!is_letter(text[end]) && !digit_at(end) && !joins) break;
  }
  return text.substr(0, end);
}

// The numbers that start the text, as in "1, 0 is shortest".
inline std::string_view first_run(std::string_view text) {
  size_t end = 0;
  for (size_t at = 0; at < text.size();
       at = text.find_first_not_of(" \t,;|\"'", end)) {
    const std::string_view token = first_token(text.substr(at));
    if (!is_digit(token.back()) || !made_of(token, "0123456789+-./") ||
        is_word(token))
      break;
    end = at + token.size();
  }
  return text.substr(0, end);
}

// The innermost list that starts the text, even a damaged one such as [1, oops]
// or ['up']. A remark such as (2 moves) or {"nodes": 6} is no list.
inline std::string_view first_list(std::string_view text) {
  const std::string_view list =
      text.substr(0, text.find_first_of("[](){}", 1) + 1);
  if (list.empty() || !is_one_of(list.back(), kClosingBrackets)) return "";
  const std::vector<std::string_view> items = tokens(list, kAroundItems);
  const size_t numbers = std::count_if(items.begin(), items.end(), is_integer);
  const size_t commas = count_of(list, ",");
  if (count_of(list, ":=") > 0) return "";
  // [1.5] is a damaged list, but (0.01), [*] and [2026-01-15] are remarks.
  if (words_in(list).empty() &&
      (items.size() != 1 || numbers == 1 ||
       (list[0] == '[' && is_digit(items[0][0]) && !is_word(items[0]))))
    return list;
  const bool has_values = numbers > 0 || count_of(list, "'\"") > 1;
  const bool is_list =
      (has_values && items.size() == commas + 1) ||
      (list[0] == '[' && commas > 0) ||
      (numbers > 1 && is_integer(items[0]) && is_integer(items[1]));
  return is_list ? list : "";
}

inline std::vector<Piece> pieces_of(std::string_view text) {
  std::vector<Piece> pieces;
  int64_t line = 1;
  for (size_t at = 0, words = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    // After a letter, main() holds no list and AC-3 no negative number.
    const bool is_glued = at > 0 && is_letter(text[at - 1]);
    if (is_glued && is_one_of(rest[0], "(-")) {
      ++at;
      continue;
    }
    std::string_view piece = is_one_of(rest[0], kOpeningBrackets)
                                 ? first_list(rest)
                                 : first_run(rest);
    const std::string_view token = piece.empty() ? first_token(rest) : piece;
    if (lower_case(token) == "none") piece = token;
    if (!piece.empty()) {
      pieces.push_back({line, text.substr(words, at - words), piece,
                        split(rest.substr(piece.size(), 40), '\n')[0]});
    }
    at += token.size();
    line += count_of(token, "\n");
    if (!piece.empty() || token == "\n") words = at;
  }
  return pieces;
}

}  // namespace common
