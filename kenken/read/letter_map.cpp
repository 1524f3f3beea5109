// Copyright 2026 The ai-course-solvers contributors.
// Rows of cage letters, and before or after them a clue for each letter, such
// as "a: 12*" or "a 12*".
#include <algorithm>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "common/numbers.h"
#include "kenken/read/forms.h"

namespace kenken {
namespace {

// What may stand between cells, and between the parts of a clue.
constexpr std::string_view kPadding = " \t,;|\"'[]";

std::string symbols_in(const common::Line& line) {
  return common::join(common::tokens(line.text, kPadding), "");
}

bool is_symbol(char c) { return common::is_letter(c) || common::is_digit(c); }

bool starts_clue(std::string_view symbols) {
  return symbols.size() > 1 && common::is_letter(symbols[0]) &&
         common::is_one_of(symbols[1], ":=");
}

// The line's symbols, with a colon after each name in clues such as "a 12*".
std::string with_colons(const common::Line& line) {
  const std::vector<std::string_view> items =
      common::tokens(line.text, kPadding);
  std::string symbols;
  for (size_t i = 0; i < items.size(); ++i) {
    const bool may_be_name =
        items[i].size() == 1 && common::is_letter(items[i][0]) &&
        i + 1 < items.size() && (i == 0 || symbols.back() != ':');
    symbols += items[i];
    // An x is a name only if a target follows it.
    if (may_be_name && (!op_named(items[i]) ||
                        common::count_of(items[i + 1], common::kDigits) > 0))
      symbols += ':';
  }
  return symbols;
}

struct Clue {
  char letter;
  std::string target;
  Op op;
};

// The clues on a line, or none if it has anything else.
std::vector<Clue> clues_in(const common::Line& line) {
  std::string symbols = symbols_in(line);
  if (!starts_clue(symbols)) symbols = with_colons(line);
  std::vector<Clue> clues;
  for (std::string_view rest = symbols; starts_clue(rest);) {
    size_t end = 2;
    while (end < rest.size() && !starts_clue(rest.substr(end))) ++end;
    // The sign stands after the target or before it, or there is none.
    std::string_view target = rest.substr(2, end - 2);
    std::optional<Op> op = Op::kNone;
    if (!target.empty() && !common::is_digit(target.back())) {
      op = op_named(target.substr(target.size() - 1));
      target.remove_suffix(1);
    } else if (!target.empty() && !common::is_digit(target.front())) {
      op = op_named(target.substr(0, 1));
      target.remove_prefix(1);
    }
    // Spaces inside a target would make a: 1 2+ read as 12.
    if (!op || !common::is_integer(target) ||
        !common::contains(line.text, target))
      return {};
    clues.push_back({rest[0], std::string(target), *op});
    rest.remove_prefix(end);
  }
  return clues;
}

// Adds a cage for each clue on the line, and the cage's letter to `letters`.
void read_clues(const common::Line& line, std::string* letters,
                Reading* reading) {
  const std::vector<Clue> clues = clues_in(line);
  if (clues.empty()) {
    throw BadInput(cat("found ", common::quote(common::trim(line.text)),
                       "; expected a clue such as a: 12*"),
                   line.number);
  }
  for (const auto& [letter, target, op] : clues) {
    if (common::is_one_of(letter, *letters))
      throw BadInput(cat("cage ", letter, " has a second clue"), line.number);
    *letters += letter;
    reading->add(
        {common::parse_integer(target, "a target", {}, line.number), op, {}},
        line.number);
  }
}

// Why the `lines` hold no square. Those that have only `known` symbols are
// rows.
BadInput no_square(const Lines& lines, std::string_view known) {
  Lines rows;
  Lines titles;
  for (const common::Line& line : lines)
    (common::made_of(symbols_in(line), known) ? rows : titles).push_back(line);
  if (rows.empty())
    return BadInput("found clues, but no rows of their letters");
  const size_t width = symbols_in(rows[0]).size();
  for (const common::Line& row : rows) {
    if (symbols_in(row).size() == width) continue;
    return BadInput(
        cat("found ", common::counted(symbols_in(row).size(), "cell"),
            ", but line ", rows[0].number, " has ", width),
        row.number);
  }
  return BadInput(cat("the map has ", common::counted(rows.size(), "row"),
                      " of ", common::counted(width, "cell"),
                      "; expected a square", common::passed_over(titles)),
                  rows[0].number);
}

// The places where n lines of n symbols start, for the largest such n. A title
// or a clue can be as wide as the map. So squares with only `known` symbols
// come first, and then those with the fewest rows that could be clues.
std::vector<size_t> find_squares(const Lines& lines, std::string_view known) {
  std::vector<size_t> starts;
  std::tuple<size_t, bool, size_t> best = {0, false, 0};
  for (size_t start = 0; start < lines.size(); ++start) {
    const size_t size = symbols_in(lines[start]).size();
    if (size > kMaxSize || start + size > lines.size()) continue;
    std::string all;
    size_t sure_rows = 0;
    for (size_t i = start; i < start + size; ++i) {
      sure_rows += clues_in(lines[i]).empty();
      if (symbols_in(lines[i]).size() == size) all += symbols_in(lines[i]);
    }
    const std::tuple rank = {size, common::made_of(all, known), sure_rows};
    if (all.size() != size * size || rank < best ||
        !std::all_of(all.begin(), all.end(), is_symbol))
      continue;
    if (std::exchange(best, rank) < rank) starts.clear();
    starts.push_back(start);
  }
  return starts;
}

// Gives each cell to the cage of its letter. A digit is a cage of its own.
void read_cells(const Lines& rows, const std::string& letters,
                Reading* reading) {
  Cell cell = 0;
  for (const common::Line& row : rows) {
    for (const char symbol : symbols_in(row)) {
      if (symbol >= '1' && symbol <= '9') {
        reading->add({symbol - '0', Op::kNone, {cell++}}, row.number);
      } else if (common::is_one_of(symbol, letters)) {
        reading->cages[letters.find(symbol)].cells.push_back(cell++);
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
  for (size_t i = 0; i < letters.size(); ++i) {
    if (!reading->cages[i].cells.empty()) continue;
    throw BadInput(
        cat("cage ", letters[i], " has a clue but is not in the map"),
        reading->cage_lines[i]);
  }
}

}  // namespace

bool is_clue_line(const common::Line& line) {
  const std::string symbols = symbols_in(line);
  if (starts_clue(symbols)) return true;
  // Without a colon, "a 3" and "a 3 x" might be rows. A sign, or symbols that
  // stand together as in "a 3x", show that they are not.
  const bool may_be_row =
      std::all_of(symbols.begin(), symbols.end(), is_symbol) &&
      common::tokens(line.text, kPadding).size() == symbols.size();
  return !may_be_row && !clues_in(line).empty();
}

std::optional<Reading> read_letter_map(const Lines& lines) {
  Reading reading;
  std::string letters;
  Lines& rest = reading.others;
  for (const common::Line& line : lines) {
    if (is_clue_line(line)) {
      read_clues(line, &letters, &reading);
    } else if (!symbols_in(line).empty() && !common::is_rule(line.text)) {
      rest.push_back(line);
    }
  }
  std::string known = cat(letters, common::kDigits);
  for (const common::Line& line : rest) {
    for (const Clue& clue : clues_in(line)) known += clue.letter;
  }
  const std::vector<size_t> squares = find_squares(rest, known);
  if (squares.empty() && letters.empty()) return std::nullopt;
  if (squares.size() != 1) throw no_square(rest, known);
  const auto first = rest.begin() + squares[0];
  const auto end = first + symbols_in(*first).size();
  const Lines rows(first, end);
  rest.erase(first, end);
  for (const common::Line& line : std::exchange(rest, {})) {
    if (clues_in(line).empty()) {
      rest.push_back(line);
    } else {
      read_clues(line, &letters, &reading);
    }
  }
  read_cells(rows, letters, &reading);
  // Digits alone cover every cell, so the count cannot show that cages were
  // lost.
  for (const common::Line& line : letters.empty() ? rest : Lines()) {
    if (common::count_of(line.text, common::kDigits) == 0) continue;
    throw BadInput(cat("found ", common::quote(common::trim(line.text)),
                       " beside a square of digits; expected a cage such as 3 "
                       "+ 0 1, or a comment that starts with #"),
                   line.number);
  }
  return reading;
}

}  // namespace kenken
