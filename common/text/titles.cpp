// Copyright 2026 The ai-course-solvers contributors.
// A line is a title unless a stretch between two of its words could be a row.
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
  std::string form(token.substr(0, token.find_first_of("T_")));
  std::replace_if(form.begin(), form.end(), is_digit, '0');
  return contains(" 0000-00-00 00-00-0000 00.00.0000 00/00/0000 0/00/0000 ",
                  cat(' ', form, ' '));
}

// Whether a text is a few ordinary numbers, such as 0.0012345s or 1.2/1.2/1.2.
// The row 5.3|4.6|7.8 is not, because it has no 0 and repeats no digit.
bool is_figures(std::string_view text, size_t row) {
  const auto numbers =
      tokens(text.substr(0, text.find("e-")), cat(kBetweenTokens, "/:ms"));
  const std::string all = join(numbers, "");
  if (numbers.size() > 4 || all.size() >= 3 * row) return false;
  for (const std::string_view number : numbers) {
    const std::vector<std::string_view> parts = split(number, '.');
    if (parts.size() > 2 || !is_integer(parts[0]) || !is_integer(parts.back()))
      return false;
  }
  if (!contains(all, "."))
    return all.size() % row > 0 && !contains(trim(text), " ");
  return count_of(text, "/0") > 0 ||
         std::set(all.begin(), all.end()).size() <= count_of(all, kDigits);
}

struct Stretch {
  size_t begin = 0;
  size_t end = 0;
  size_t cells = 0;  // those that stand alone, and those of whole rows
  size_t signs = 0;  // those in shorter runs, as in 53. .7. ..1
  bool is_data = false;
};

// The stretches of a line whose first `label` characters are its label.
std::vector<Stretch> stretches_of(std::string_view line, size_t label,
                                  const Shape& shape) {
  std::vector<Stretch> all(label > 0 ? 2 : 1);
  all.back().begin = label;
  const auto parts = tokens(line.substr(label), kBetweenTokens);
  for (size_t i = 0; i < parts.size(); ++i) {
    const std::string_view token = parts[i];
    const size_t signs = count_of(token, shape.signs);
    // Dashes, dots or stars beside words are an ornament: --- Puzzle ---.
    const bool is_ornament =
        made_of(token, "-_.*") && !(label > 0 && all.size() == 2);
    const bool is_run = shape.has_runs && token.size() > 1 && !is_ornament &&
                        4 * signs >= 3 * token.size() && !is_date(token);
    const bool is_damaged_row =
        shape.has_runs && signs >= shape.row && signs < token.size() &&
        count_of(token, kDigits) > 0 && is_one_of(token[0], shape.signs) &&
        !is_date(token.substr(0, 10));
    Stretch& last = all.back();
    const bool is_rows =
        token.size() % shape.row == 0 || token.size() > 3 * shape.row;
    if (is_damaged_row || (is_run && is_rows)) {
      last.cells += token.size();
    } else if (is_word(token, shape.signs) &&
               !(shape.has_runs && is_null(token))) {
      last.end = token.data() - line.data();
      all.push_back({last.end + token.size()});
    } else if (is_digit(token[0]) && i > 1 && parts[i - 1] == "x" &&
               parts[i - 2] == token) {
      last.cells = 0;  // a size, as in 9 x 9
    } else {
      last.signs += is_run ? signs : 0;
      const bool is_short = token.size() <= 2 || made_of(token.substr(1), ".0");
      last.cells += is_null(token) || (is_short && signs != 0);
    }
  }
  all.back().end = line.size();
  for (auto& [begin, end, cells, signs, is_data] : all) {
    is_data = cells >= shape.row || (signs > 0 && signs % shape.row == 0);
    if (!is_data || !shape.has_runs) continue;
    is_data = !is_figures(line.substr(begin, end - begin), shape.row);
    if (!is_data) cells = 0;
  }
  return all;
}

// The length of the labels that start a line, as in `Input: board =`. A label
// may hold a number, but no row.
size_t label_length(std::string_view line, const Shape& shape) {
  const auto is_data = [](const Stretch& stretch) { return stretch.is_data; };
  for (std::string_view rest = line;; rest = after_label(rest)) {
    const size_t length = rest.size() - after_label(rest).size();
    const std::string_view name = trim(rest.substr(0, length), " \t\"'{:=");
    const std::vector<Stretch> parts = stretches_of(name, 0, shape);
    if (length == 0 || std::any_of(parts.begin(), parts.end(), is_data) ||
        (name.size() > 1 && made_of(name, cat(shape.signs, kBetweenTokens))))
      return line.size() - rest.size();
  }
}

}  // namespace

bool is_word(std::string_view token, std::string_view signs) {
  size_t letters = 0;
  size_t cells = 0;
  bool has_pair = false;
  for (size_t i = 0; i < token.size(); ++i) {
    // In UTF-8, these bytes start the letters of other alphabets.
    const auto byte = static_cast<unsigned char>(token[i]);
    if (byte > 0xC2 && byte < 0xEE && byte != 0xE2) return true;
    if (!is_letter(token[i])) continue;
    ++letters;
    cells += is_one_of(token[i], signs);
    has_pair |= i > 0 && is_letter(token[i - 1]) && token[i - 1] != token[i];
  }
  return (has_pair && 2 * cells <= letters) || is_date(token);
}

bool is_null(std::string_view token) {
  const std::string word = lower_case(token.substr(0, 5));
  return word == "none" || word == "null" || word == "nan" || word == "na";
}

bool is_title(std::string_view line, const Shape& shape) {
  const auto stretches = stretches_of(line, label_length(line, shape), shape);
  const size_t words = stretches.size() - 1;
  size_t cells = 0;
  for (const Stretch& stretch : stretches) {
    if (stretch.is_data) return false;
    cells += stretch.cells;
  }
  // Without words, only a line of symbols such as ★ ★ ★ is a title.
  const auto is_symbol = [](char c) { return c == ' ' || (c & 0x80) != 0; };
  if (words == 0)
    return !trim(line).empty() &&
           std::all_of(line.begin(), line.end(), is_symbol);
  // A damaged row, such as 5,3,oops,7,..., has far more cells than words.
  if (cells + 1 == shape.row && cells == count_of(line, ",")) return false;
  return cells < words + (stretches[0].cells > 0 ? 2 : 5);
}

std::string without_words(std::string_view line, const Shape& shape) {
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
    blank(from, std::min(line.find_first_not_of(" \t,;:=", to), line.size()));
  };
  const size_t label = label_length(line, shape);
  blank(0, label);
  size_t done = label;
  for (const Stretch& stretch : stretches_of(line, label, shape)) {
    if (!stretch.is_data) continue;
    // Between two rows, a key such as "row2": goes. Any other word stays, so
    // that the reader can name it as a fault.
    if (done == label ||
        count_of(line.substr(done, stretch.begin - done + 2), ":=") > 0)
      blank_note(done, stretch.begin);
    done = stretch.end;
  }
  if (done > label) blank_note(done, line.size());
  return data;
}

}  // namespace common
