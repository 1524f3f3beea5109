// Copyright 2026 The ai-course-solvers contributors.
#include "common/text/titles.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "common/text/strings.h"
#include "common/text/text.h"

namespace common {
namespace {

constexpr std::string_view kBetweenTokens = " \t,;=|\\'\"[](){}";

bool is_date(std::string_view token) {
  std::string form(token.substr(0, token.find('T')));
  std::replace_if(form.begin(), form.end(), is_digit, '0');
  return form == "0000-00-00" || form == "00-00-0000" || form == "00.00.0000" ||
         form == "00/00/0000";
}

// A time such as 0.0012345 is no row: a row would not repeat a digit.
bool is_decimal(std::string_view token) {
  return count_of(token, ".") == 1 &&
         count_of(token, kDigits) + 1 == token.size() &&
         (token[0] == '0' ||
          std::set(token.begin(), token.end()).size() < token.size());
}

// The part of a line between two words.
struct Stretch {
  bool is_data(const Shape& shape) const {
    return cells >= shape.row || (signs > 0 && signs % shape.row == 0);
  }

  size_t begin = 0;
  size_t end = 0;
  size_t cells = 0;  // that stand alone, or in a run that is a row
  size_t signs = 0;  // in all its runs
};

std::vector<Stretch> stretches_of(std::string_view line, const Shape& shape);

// `name =` or `Some label:`. It may hold a number, but no data.
size_t label_length(std::string_view line, const Shape& shape) {
  const size_t length = line.size() - after_label(line).size();
  if (length == 0) return 0;
  const std::string_view name = trim(line.substr(0, length - 1), " \t\"'{");
  if (name.size() > 1 && made_of(name, cat(shape.signs, kBetweenTokens)))
    return 0;
  for (const Stretch& stretch : stretches_of(name, shape)) {
    if (stretch.is_data(shape)) return 0;
  }
  return length;
}

std::vector<Stretch> stretches_of(std::string_view line, const Shape& shape) {
  const size_t label = label_length(line, shape);
  std::vector<Stretch> all(label > 0 ? 2 : 1);
  all.back().begin = label;
  std::vector<std::string_view> seen;
  for (size_t at = label;
       (at = line.find_first_not_of(kBetweenTokens, at)) != kNowhere;) {
    const std::string_view token =
        line.substr(at, line.find_first_of(kBetweenTokens, at) - at);
    const size_t signs = count_of(token, shape.signs);
    // Dashes, dots or stars around words are an ornament.
    const bool is_ornament =
        made_of(token, "-_.*") && !(label > 0 && all.size() == 2);
    const bool is_run = shape.has_runs && token.size() > 1 &&
                        4 * signs >= 3 * token.size() && !is_ornament &&
                        !is_date(token) && !is_decimal(token);
    Stretch& last = all.back();
    // A row stays one with a word or a stray sign in it.
    const bool holds_row =
        shape.has_runs && signs >= shape.row && count_of(token, kDigits) > 0 &&
        is_one_of(token[0], shape.signs) && signs < token.size() &&
        !is_date(token.substr(0, 10)) && !is_decimal(token.substr(0, signs));
    if (holds_row || (is_run && (token.size() % shape.row == 0 ||
                                 token.size() > 3 * shape.row))) {
      last.cells += token.size();
    } else if (is_word(token, shape.signs) &&
               !(shape.has_runs && is_null(token))) {
      last.end = at;
      all.push_back({at + token.size()});
    } else if (is_run) {
      last.signs += signs;
      last.cells += token.size() == 2 || made_of(token.substr(1), ".0");
    } else if (is_digit(token[0]) && seen.size() > 1 && seen.back() == "x" &&
               seen.end()[-2] == token) {
      last.cells = 0;  // a size, as in 9 x 9
    } else {
      last.cells +=
          is_null(token) ||
          (signs > 0 && (token.size() <= 2 || made_of(token.substr(1), ".0")));
    }
    seen.push_back(token);
    at += token.size();
  }
  all.back().end = line.size();
  return all;
}

}  // namespace

bool is_word(std::string_view token, std::string_view signs) {
  size_t letters = 0;
  size_t cells = 0;
  bool has_pair = false;
  for (size_t i = 0; i < token.size(); ++i) {
    // UTF-8's first bytes for other alphabets, and not for symbols.
    const auto byte = static_cast<unsigned char>(token[i]);
    if (byte > 0xC2 && byte < 0xEE && byte != 0xE2) return true;
    if (!is_letter(token[i])) continue;
    ++letters;
    cells += is_one_of(token[i], signs);
    has_pair |= i > 0 && is_letter(token[i - 1]) && token[i - 1] != token[i];
  }
  return (has_pair && 2 * cells <= letters) || is_date(token);
}

bool is_symbols(std::string_view line) {
  line = trim(line);
  return !line.empty() && std::all_of(line.begin(), line.end(), [](char c) {
    return c == ' ' || (c & 0x80) != 0;
  });
}

bool is_null(std::string_view token) {
  const std::string word = lower_case(token.substr(0, 5));
  return word == "none" || word == "null" || word == "nan" || word == "na";
}

bool is_title(std::string_view line, const Shape& shape) {
  const std::vector<Stretch> stretches = stretches_of(line, shape);
  const size_t words = stretches.size() - 1;
  size_t cells = 0;
  for (const Stretch& stretch : stretches) {
    if (stretch.is_data(shape)) return false;
    cells += stretch.cells;
  }
  // Symbols are an ornament too, unless they stand among cells.
  if (words == 0) return is_symbols(line);
  // A row with a word in it has far more cells than words, and mostly starts
  // with one.
  if (cells + 1 == shape.row && cells == count_of(line, ",")) return false;
  return cells < words + (stretches[0].cells > 0 ? 2 : 5);
}

std::string without_words(std::string_view line, const Shape& shape) {
  const std::vector<Stretch> stretches = stretches_of(line, shape);
  std::string data(line);
  const auto blank = [&](size_t from, size_t to) {
    std::replace_if(
        &data[from], &data[to], [](char c) { return !is_one_of(c, "[](){}"); },
        ' ');
  };
  // The commas beside a note go with it, or they would make an empty cell.
  const auto blank_note = [&](size_t from, size_t to) {
    if (made_of(line.substr(from, to - from), " \t")) return;
    while (from > 0 && is_one_of(line[from - 1], " \t,;\"'")) --from;
    blank(from, std::min(line.find_first_not_of(" \t,;", to), line.size()));
  };
  const size_t label = label_length(line, shape);
  blank(0, label);
  size_t done = label;
  for (const Stretch& stretch : stretches) {
    if (!stretch.is_data(shape)) continue;
    // Between rows, only a key is no damage.
    if (done == label ||
        count_of(line.substr(done, stretch.begin - done + 2), ":=") > 0)
      blank_note(done, stretch.begin);
    done = stretch.end;
  }
  if (done > label) blank_note(done, line.size());
  return data;
}

}  // namespace common
