// Copyright 2026 The ai-course-solvers contributors.
// Every piece of a file is judged, unless it repeats the problem, or it is a
// single number that the words beside it explain.
#include "common/text/answers.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>
#include <vector>

#include "common/error.h"
#include "common/text/encoding.h"
#include "common/text/labels.h"
#include "common/text/pieces.h"

namespace common {
namespace {

// An echo is compared as text, with this after each number. The tiles of a
// board have nothing after them, because they may stand together: 142305678.
std::string_view gap_of(const ListShape& shape) {
  return shape.size == 0 ? "" : " ";
}

// How many pieces, from `first` on, only repeat the numbers that are `due`.
size_t echo_length(const std::vector<Piece>& pieces, size_t first,
                   std::string_view due, const ListShape& shape) {
  std::string found;
  for (size_t i = first; i < pieces.size() && i < first + due.size(); ++i) {
    const auto& [line, before, text, after] = pieces[i];
    if (text.size() == 1 && starts_with(after, ":")) continue;  // Pile 0: 2
    const std::vector<std::string_view> items = tokens(text, kAroundItems);
    if (std::none_of(items.begin(), items.end(), is_integer)) return 0;
    for (const std::string_view item : items)
      found += is_integer(item) ? cat(item, gap_of(shape)) : "";
    if (!starts_with(due, found)) return 0;
    // "path: " makes anything an answer. Two piles look just like a move, so
    // they need a label such as "piles".
    const Label label = label_of(before);
    if (items.size() == shape.size
            ? label != Label::kMeasure
            : label == Label::kAnswer && ends_in(before, ":="))
      return 0;
    if (found == due) return i + 1 - first;
  }
  return 0;
}

// A piece that is in doubt is judged, but a file needs a clear answer as well.
enum class Role { kHarmless, kInDoubt, kAnswer };

// What a single number is depends on the words beside it.
Role role_of_number(const Piece& piece, const ListShape& shape) {
  const auto& [line, before, text, after] = piece;
  const Label label = label_of(before);
  if (label == Label::kMeasure || is_count(before, after) ||
      (shape.size != 1 && is_ordinal(before, after)))
    return Role::kHarmless;
  if (label == Label::kAnswer) return Role::kAnswer;
  const double value = std::strtod(cat(text).c_str(), nullptr);
  if (value != std::floor(value)) return Role::kHarmless;
  const std::string words = cat(before, after.substr(0, after.find('(')));
  if (words_in(words).empty() && !is_word(words)) return Role::kAnswer;
  // The words are unknown. 3-0 may be a damaged list, and 123231312 a grid.
  const bool may_be_list = is_integer(text)
                               ? text.size() >= 9
                               : count_of(text, "-/") > 0 && value < 100;
  return may_be_list || (value <= shape.largest && count_of(text, " ,") == 0)
             ? Role::kInDoubt
             : Role::kHarmless;
}

Role role_of(const Piece& piece, const ListShape& shape) {
  const std::string_view text = piece.text;
  // A row of tic-tac-toe, such as ['x', 'o', '-'], is no square.
  if (shape.size == 1 && text.size() > 5 && made_of(text, "xXoO-._ ,'\"[]"))
    return Role::kHarmless;
  // The 5 2026 of a date and the 12,345 of a count are one number each, but
  // enough digits to fill a grid are not.
  const std::vector<std::string_view> items = tokens(text, " \t,;|\"'");
  const bool fills_grid =
      shape.size >= 9 && !contains(text, ".") &&
      count_of(text, kDigits) >= std::min<size_t>(shape.size, 16);
  if (piece.is_bare() && !fills_grid &&
      (items.size() == 1 || items[1].size() >= (contains(text, ",") ? 3U : 4U)))
    return role_of_number(piece, shape);
  const bool is_debugging =
      label_of(piece.before) != Label::kAnswer &&
      mentions(piece.before, " debug explored frontier parent queue visited ");
  return is_debugging || (piece.is_none() && starts_with(piece.after, " of "))
             ? Role::kInDoubt
             : Role::kAnswer;
}

Numbers numbers_of(const Piece& piece, const ListShape& shape) {
  std::string text(piece.text);
  // NumPy writes the whole number 2 as 2. or 2.0.
  for (size_t at = 1; (at = text.find('.', at)) != kNowhere; ++at) {
    const size_t end = text.find_first_not_of('0', at + 1);
    if (is_digit(text[at - 1]) && (end == kNowhere || !is_digit(text[end])))
      std::fill(&text[at], &text[std::min(end, text.size())], ' ');
  }
  // In "up, 1, 0" and "1, 0, up", the word is a damaged item.
  const std::string_view after = piece.after.substr(0, piece.after.find(';'));
  if (piece.is_bare() && contains(text, ",")) {
    if (ends_in(piece.before, ",") && words_in(piece.before).size() == 1)
      text.insert(0, piece.before);
    if (starts_with(after, ",") && count_of(after, ":=") == 0) text += after;
  }
  return read_list({{piece.line, join(split(text, '\n'), " ")}}, shape.item,
                   shape.width);
}

// Whether a piece goes on with an answer, as the next row of a grid does, or
// the 2 of "take 4 from pile 2".
bool continues(const Numbers& answer, const Piece& piece, const Numbers& more,
               const ListShape& shape) {
  if (shape.size > 0 ? answer.size() >= shape.size : more == answer)
    return false;
  if (shape.width > 1 && more.size() == shape.width) return true;
  return piece.is_bare() &&
         (words_in(piece.before).empty() || mentions(piece.before, " pile "));
}

struct Findings {
  std::vector<Answer<Numbers>> answers;
  bool are_all_in_doubt = true;
};

Findings find_answers(std::string_view text, const ListShape& shape) {
  Findings found;
  std::vector<Answer<Numbers>>& answers = found.answers;
  const std::vector<Piece> pieces = pieces_of(text);
  std::vector<std::string> echoes;
  for (const Numbers& part : shape.problem)
    echoes.push_back(cat(join(part, gap_of(shape)), gap_of(shape)));
  bool may_go_on = false;
  for (size_t i = 0, echo_end = 0; i < pieces.size(); ++i) {
    for (const std::string& echo : echoes) {
      if (i >= echo_end) echo_end = i + echo_length(pieces, i, echo, shape);
    }
    const Piece& piece = pieces[i];
    const Role role = i < echo_end ? Role::kHarmless : role_of(piece, shape);
    if (role == Role::kHarmless) continue;
    if (role == Role::kAnswer) found.are_all_in_doubt = false;
    std::optional<Numbers> more;
    if (!piece.is_none()) more = numbers_of(piece, shape);
    if (may_go_on && more &&
        continues(*answers.back().value, piece, *more, shape)) {
      Numbers& answer = *answers.back().value;
      answer.insert(answer.end(), more->begin(), more->end());
    } else {
      answers.push_back({piece.line, more});
    }
    may_go_on = more && !more->empty() && (piece.is_bare() || shape.width > 1);
  }
  int64_t number = 1;
  for (const std::string_view line : split(text, '\n')) {
    if (mentions(line, kGivingUp)) answers.push_back({number, std::nullopt});
    ++number;
  }
  return found;
}

// A line with an x for each sign that a reader of grids takes as a cell.
std::string without_cells(std::string_view line, const Shape& grid) {
  std::string notes(line);
  const std::string data =
      is_title(line, grid) ? "" : without_words(line, grid);
  // Beside a whole grid in one run, everything else is a note.
  std::vector<std::string_view> runs;
  const std::vector<std::string_view> items = tokens(data, kAroundItems);
  for (const std::string_view run : items) {
    if (run.size() == grid.row * grid.row) runs.push_back(run);
  }
  // A word that is left among the cells shows that they are no row.
  const auto is_stray = [&](std::string_view item) {
    return is_word(item, grid.signs) && !is_null(item);
  };
  if (runs.empty() && std::none_of(items.begin(), items.end(), is_stray))
    runs = tokens(data, " [](){}");
  for (const std::string_view run : runs)
    std::fill_n(&notes[run.data() - data.data()], run.size(), 'x');
  return notes;
}

}  // namespace

std::vector<Answer<Numbers>> read_answers(std::string_view bytes,
                                          const ListShape& shape) {
  const std::string text = normalize(bytes);
  std::string printed;
  Brackets brackets;
  for (const Line& line : printed_lines(text)) {
    const std::string_view whole = with_comment(line, text);
    for (const char c : whole) {
      if (brackets.depth() > 0 || is_one_of(c, kOpeningBrackets))
        brackets.see(c, line.number);
    }
    if (promises_answer(whole) && pieces_of(after_label(whole)).empty()) {
      throw BadInput(cat("found ", quote(trim(whole)), "; expected numbers"),
                     line.number);
    }
    printed += cat(whole, '\n');
  }
  brackets.expect_closed();
  Findings found = find_answers(printed, shape);
  // A program that only repeats the problem has given that as its answer.
  if (found.answers.empty())
    found = find_answers(printed, {shape.item, shape.size, shape.width});
  if (found.are_all_in_doubt) throw BadInput("the file holds no answer");
  return found.answers;
}

std::vector<Answer<Numbers>> answers_beside_grids(std::string_view text,
                                                  const Shape& grid,
                                                  size_t size) {
  std::string notes;
  for (const Line& line : printed_lines(text)) {
    const std::string_view comment =
        with_comment(line, text).substr(line.text.size());
    if (count_of(comment, grid.signs) >= grid.row && !is_title(comment, grid) &&
        !words_in(comment).empty())
      throw BadInput("found a row of a grid inside a comment", line.number);
    notes += cat(without_cells(line.text, grid), comment, '\n');
  }
  return find_answers(notes, {"an item", size}).answers;
}

}  // namespace common
