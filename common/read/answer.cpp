// Copyright 2026 The ai-course-solvers contributors.
#include "common/read/answer.h"

#include <algorithm>
#include <string>
#include <vector>

#include "common/error.h"
#include "common/read/brackets.h"
#include "common/read/text.h"
#include "common/strings.h"

namespace common {
namespace {

// Each bracket, and each run of other characters between spaces, commas and
// bars.
Lines pieces_of(const std::vector<std::string_view>& lines) {
  Lines pieces;
  for (size_t i = 0; i < lines.size(); ++i) {
    for (std::string_view rest : tokens(lines[i], " \t\v\f,|")) {
      while (!rest.empty()) {
        const size_t length = std::max<size_t>(rest.find_first_of("[](){}"), 1);
        pieces.push_back({static_cast<int64_t>(i + 1), rest.substr(0, length)});
        rest.remove_prefix(pieces.back().text.size());
      }
    }
  }
  return pieces;
}

// How many pieces at the start say that there is no solution, with any brackets
// that open before the words and close after them.
size_t none_length(const Lines& pieces) {
  Brackets brackets;
  size_t at = 0;
  const auto take_brackets = [&](std::string_view signs) {
    for (; at < pieces.size() && is_one_of(pieces[at].text[0], signs); ++at)
      brackets.see(pieces[at].text[0], pieces[at].number);
  };
  take_brackets(kOpeningBrackets);
  for (std::string words;
       at < pieces.size() && words.size() < kNoSolutionPossible.size();) {
    words += cat(words.empty() ? "" : " ", lower_case(pieces[at++].text));
    if (words != lower_case(kNone) && words != kNoSolutionPossible) continue;
    take_brackets(kClosingBrackets);
    if (at == pieces.size()) brackets.expect_closed();
    return at;
  }
  return 0;
}

// Adds the items that a piece holds. False if it holds anything else.
bool add_items(const Line& piece, const Shape& shape, Lines* items) {
  if (shape.signs.empty()) {
    items->push_back(piece);
    return is_integer(piece.text) && piece.text[0] != '+';
  }
  for (size_t i = 0; i < piece.text.size(); ++i)
    items->push_back({piece.number, piece.text.substr(i, 1)});
  return made_of(lower_case(piece.text), shape.signs);
}

}  // namespace

std::optional<Lines> answer_items(std::string_view text, const Shape& shape) {
  const std::vector<std::string_view> lines = split(text, '\n');
  const Lines pieces = pieces_of(lines);
  if (pieces.empty()) throw BadInput("the file holds no answer");
  const auto stray = [&](const Line& piece) {
    return BadInput(cat("found ", quote(trim(lines[piece.number - 1])),
                        "; expected one answer and nothing else"),
                    piece.number);
  };
  if (const size_t length = none_length(pieces); length > 0) {
    if (length < pieces.size()) throw stray(pieces[length]);
    return std::nullopt;
  }

  // A list of numbers that may have any length ends with its brackets. Any
  // other answer ends when it has all its items, and no bracket is open.
  const bool is_free_list = shape.size == 0 && shape.signs.empty();
  Lines items;
  Brackets brackets;
  bool has_ended = false;
  char before = 0;
  for (const Line& piece : pieces) {
    const char c = piece.text[0];
    const bool opens = is_one_of(c, kOpeningBrackets);
    const bool closes = is_one_of(c, kClosingBrackets);
    const bool is_empty_list = closes && is_one_of(before, kOpeningBrackets);
    if (has_ended || (is_empty_list && &piece != &pieces[1]) ||
        (is_free_list && opens && brackets.depth() == 0 && !items.empty()) ||
        (!opens && !closes && !add_items(piece, shape, &items)))
      throw stray(piece);
    brackets.see(before = c, piece.number);
    has_ended = brackets.depth() == 0 &&
                (is_empty_list || (is_free_list && closes) ||
                 (shape.size > 0 && items.size() >= shape.size));
  }
  brackets.expect_closed();
  return items;
}

std::optional<Numbers> read_answer(std::string_view bytes, const Shape& shape) {
  const std::string text = plain_text(bytes);
  std::optional<Lines> items = answer_items(text, shape);
  if (!items) return std::nullopt;
  const auto is_rows = [&](const Line& item) {
    return item.text.size() % shape.width == 0 && is_digit(item.text[0]);
  };
  if (shape.width > 1 && std::all_of(items->begin(), items->end(), is_rows))
    items = answer_items(text, {shape.size, shape.width, kDigits});
  Numbers numbers;
  for (const auto& [line, item] : items.value_or(Lines()))
    numbers.push_back(parse_integer(item, "a number", {}, line));
  return numbers;
}

}  // namespace common
