// Copyright 2026 The ai-course-solvers contributors.
// Rows of cage letters, and before or after them a clue for each letter, such
// as "a: 12*".
#include <algorithm>
#include <string>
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

// Adds a cage for each clue on the line, and the cage's letter to `letters`.
void read_clues(const common::Line& line, std::string* letters,
                Reading* reading) {
  const std::string symbols = symbols_in(line);
  for (std::string_view rest = symbols; !rest.empty();) {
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
        !common::contains(line.text, target)) {
      throw BadInput(cat("found ", common::quote(common::trim(line.text)),
                         "; expected a clue such as a: 12*"),
                     line.number);
    }
    if (common::is_one_of(rest[0], *letters))
      throw BadInput(cat("cage ", rest[0], " has a second clue"), line.number);
    *letters += rest[0];
    reading->add(
        {common::parse_integer(target, "a target", {}, line.number), *op, {}},
        line.number);
    rest.remove_prefix(end);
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
// can be as wide as the map, so squares with only `known` symbols come first.
std::vector<size_t> find_squares(const Lines& lines, std::string_view known) {
  std::vector<size_t> starts;
  std::pair<size_t, bool> best = {0, false};
  for (size_t start = 0; start < lines.size(); ++start) {
    const size_t size = symbols_in(lines[start]).size();
    if (size > kMaxSize || start + size > lines.size()) continue;
    std::string all;
    for (size_t i = start; i < start + size; ++i) {
      if (symbols_in(lines[i]).size() == size) all += symbols_in(lines[i]);
    }
    const std::pair rank = {size, common::made_of(all, known)};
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
  return starts_clue(symbols_in(line));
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
  const std::string known = cat(letters, common::kDigits);
  const std::vector<size_t> squares = find_squares(rest, known);
  if (squares.empty() && letters.empty()) return std::nullopt;
  if (squares.size() != 1) throw no_square(rest, known);
  const auto first = rest.begin() + squares[0];
  const auto end = first + symbols_in(*first).size();
  read_cells({first, end}, letters, &reading);
  rest.erase(first, end);
  return reading;
}

}  // namespace kenken
