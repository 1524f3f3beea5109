// Copyright 2026 The ai-course-solvers contributors.
// Rows of cage letters, and before or after them a clue for each letter, such
// as "a: 12*".
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/error.h"
#include "common/text/encoding.h"
#include "common/text/numbers.h"
#include "kenken/read/forms.h"

namespace kenken {
namespace {

using common::is_letter;
using TextLine = common::Line;

// What may stand between cells, and between the parts of a clue.
constexpr std::string_view kPadding = " \t,;|\"'[]";

struct Clue {
  char letter;
  std::string_view target;
  Op op;
  int64_t line;
};

void skip(std::string_view* text, std::string_view characters) {
  text->remove_prefix(
      std::min(text->find_first_not_of(characters), text->size()));
}

// Takes "a: 12*", "a = *12" or "a 4" off the front of the text.
std::optional<Clue> take_clue(std::string_view* text, int64_t line) {
  std::string_view rest = *text;
  if (rest.size() < 3 || !is_letter(rest[0]) ||
      !(is_one_of(rest[1], ":=") || is_one_of(rest[1], kPadding))) {
    return std::nullopt;
  }
  Clue clue{rest[0], {}, Op::kNone, line};
  rest.remove_prefix(1);
  skip(&rest, cat(kPadding, ":="));
  size_t length = 0;
  while (length < rest.size() && !is_digit(rest[length])) ++length;
  const std::string_view before =
      common::trim(rest.substr(0, length), kPadding);
  rest.remove_prefix(length);
  const char* start = rest.data();
  skip(&rest, "0123456789");
  clue.target = std::string_view(start, rest.data() - start);
  if (clue.target.empty() || before.size() > 1) return std::nullopt;
  skip(&rest, kPadding);

  // An x is the next clue's letter if a target follows it.
  std::string_view ahead = rest.substr(std::min<size_t>(1, rest.size()));
  skip(&ahead, cat(kPadding, ":="));
  const bool next_clue = !rest.empty() && is_letter(rest[0]) &&
                         !ahead.empty() && !is_letter(ahead[0]);
  const bool sign_after =
      !rest.empty() && op_named(rest.substr(0, 1)) && !next_clue;
  if (sign_after) {
    clue.op = *op_named(rest.substr(0, 1));
    rest.remove_prefix(1);
    skip(&rest, kPadding);
  }
  if (sign_after && before == "-" && start[-1] == '-') {
    clue.target = std::string_view(start - 1, clue.target.size() + 1);
  } else if (!before.empty()) {
    if (sign_after || !op_named(before.substr(0, 1))) return std::nullopt;
    clue.op = *op_named(before.substr(0, 1));
  }
  *text = rest;
  return clue;
}

BadInput bad_clue(const TextLine& line) {
  return BadInput(cat("found ", common::quote(line.text),
                      "; expected a clue such as a: 12*"),
                  line.number);
}

// The clues on a line, or nothing if the line holds anything else.
std::optional<std::vector<Clue>> clues_in(const TextLine& line) {
  std::vector<Clue> clues;
  for (std::string_view rest = line.text; !rest.empty();) {
    const std::optional<Clue> clue = take_clue(&rest, line.number);
    if (!clue) return std::nullopt;
    clues.push_back(*clue);
  }
  return clues;
}

std::string symbols_in(const TextLine& line) {
  return common::join(common::tokens(line.text, kPadding), "");
}

bool could_be_row(const std::string& symbols) {
  return std::all_of(symbols.begin(), symbols.end(),
                     [](char c) { return is_letter(c) || is_digit(c); });
}

// Removes the last lines, which form the square map, and returns them.
Lines take_rows(Lines* block) {
  Lines& lines = *block;
  size_t size = symbols_in(lines.back()).size();
  const auto width_above = [&](size_t up) {
    return up < lines.size() ? symbols_in(lines[lines.size() - 1 - up]).size()
                             : 0;
  };
  // If the two rows above the last are equally wide, trust their width.
  if (size > 2 && width_above(1) > 0 && width_above(1) == width_above(2))
    size = width_above(1);
  const size_t first = lines.size() - std::min(size, lines.size());
  for (size_t i = first; i < lines.size(); ++i) {
    const std::string symbols = symbols_in(lines[i]);
    if (!could_be_row(symbols) || symbols.size() != size || size > kMaxSize) {
      throw BadInput(
          cat("the row is ", common::quote(lines[i].text), "; expected ",
              size > kMaxSize ? "at most " : "",
              std::min<size_t>(size, kMaxSize), " cage letters or digits"),
          lines[i].number);
    }
  }
  size_t top = first;
  while (top > 0 && lines[top - 1].number + 1 == lines[top].number &&
         symbols_in(lines[top - 1]).size() == size &&
         could_be_row(symbols_in(lines[top - 1]))) {
    --top;
  }
  if (lines.size() - top != size) {
    throw BadInput(
        cat("the map has ", common::counted(lines.size() - top, "row"), " of ",
            common::counted(size, "cell"), "; expected a square"),
        lines[top].number);
  }
  Lines rows(lines.begin() + first, lines.end());
  lines.resize(first);
  return rows;
}

// Whether the lines hold a row that is made of these letters, and digits.
bool has_row_of(const std::string& letters, const Lines& lines) {
  return std::any_of(lines.begin(), lines.end(), [&](const TextLine& line) {
    const std::string symbols = symbols_in(line);
    return common::made_of(symbols, cat(letters, common::kDigits)) &&
           !common::is_integer(symbols);
  });
}

Puzzle join_up(const Lines& rows, const std::vector<Clue>& clues) {
  std::vector<Cage> cages;
  std::vector<int64_t> cage_lines;
  std::string letters;
  for (const Clue& clue : clues) {
    if (is_one_of(clue.letter, letters)) {
      throw BadInput(cat("cage ", clue.letter, " has a second clue"),
                     clue.line);
    }
    letters += clue.letter;
    cages.push_back(
        {common::parse_integer(clue.target, "a target", {}, clue.line),
         clue.op,
         {}});
    cage_lines.push_back(clue.line);
  }
  Cell cell = 0;
  for (const TextLine& row : rows) {
    for (const char symbol : symbols_in(row)) {
      if (symbol >= '1' && symbol <= '9') {
        cages.push_back({symbol - '0', Op::kNone, {cell++}});
        cage_lines.push_back(row.number);
      } else if (is_one_of(symbol, letters)) {
        cages[letters.find(symbol)].cells.push_back(cell++);
      } else {
        throw BadInput(
            symbol == '0'
                ? "a cell is 0; expected a cage letter or a digit from 1"
                : cat("cage ", symbol, " has no clue; expected a line such as ",
                      symbol, ": 12*"),
            row.number);
      }
    }
  }
  for (size_t i = 0; i < clues.size(); ++i) {
    if (!cages[i].cells.empty()) continue;
    throw BadInput(
        cat("cage ", letters[i], " has a clue but is not in the map"),
        cage_lines[i]);
  }
  return Puzzle(std::move(cages), cage_lines);
}

}  // namespace

// "a 4" and "a 4 x" could be rows of the map, but "a 4x" and "a 12" could not.
bool is_clue_line(const TextLine& line) {
  const std::string_view text = common::trim(line.text, kPadding);
  if (text.empty()) return false;
  if (is_letter(text[0]) &&
      text.find_first_of(":=") == text.find_first_not_of(" \t\"'", 1) &&
      text.find_first_of(":=") != common::kNowhere) {
    return true;
  }
  if (!clues_in({line.number, text})) return false;
  const std::vector<std::string_view> parts = common::tokens(text, kPadding);
  return std::any_of(parts.begin(), parts.end(), [](std::string_view part) {
    return part.size() > 1 || is_one_of(part[0], "+-*/");
  });
}

std::optional<Puzzle> read_letter_map(const Lines& lines) {
  Lines above;  // the lines before the first clue
  Lines below;
  std::vector<Clue> clues;
  std::string letters;
  for (TextLine line : lines) {
    line.text = common::trim(line.text, kPadding);
    if (line.text.empty() || common::is_rule(line.text)) continue;
    if (!is_clue_line(line)) {
      (clues.empty() ? above : below).push_back(line);
      continue;
    }
    const std::optional<std::vector<Clue>> more = clues_in(line);
    if (!more) throw bad_clue(line);
    for (const Clue& clue : *more) letters += clue.letter;
    clues.insert(clues.end(), more->begin(), more->end());
  }
  Lines& block =
      !has_row_of(letters, above) && has_row_of(letters, below) ? below : above;
  // A heading such as "Cages:", or a note, may follow the map.
  while (block.size() > 1 && !could_be_row(symbols_in(block.back())) &&
         is_title(block.back().text)) {
    block.pop_back();
  }
  if (block.empty()) return std::nullopt;
  // Without clues, this is a map only if it has as many rows as columns.
  const std::string last = symbols_in(block.back());
  if (clues.empty() && !(could_be_row(last) && last.size() <= block.size()))
    return std::nullopt;
  const Lines rows = take_rows(&block);

  for (const TextLine& line : below) {
    const std::optional<std::vector<Clue>> more = clues_in(line);
    if (more) clues.insert(clues.end(), more->begin(), more->end());
    if (!more && !is_title(line.text)) throw bad_clue(line);
  }
  Puzzle puzzle = join_up(rows, clues);
  int numbered = 0;
  for (const TextLine& line : above) {
    pass_over(line, puzzle);
    // Numbers above a square of digits may be cages in a form we do not know.
    numbered +=
        clues.empty() && common::count_of(line.text, common::kDigits) > 1;
    if (numbered > 1) throw bad_clue(line);
  }
  return puzzle;
}

}  // namespace kenken
