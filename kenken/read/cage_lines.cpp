// Copyright 2026 The ai-course-solvers contributors.
// A cage on each line, such as 3 + 0 1.
#include <algorithm>
#include <utility>
#include <vector>

#include "common/numbers.h"
#include "kenken/read/forms.h"

namespace kenken {
namespace {

std::optional<Cage> cage_in(const common::Line& line) {
  std::vector<std::string_view> items = common::tokens(line.text, " \t,;'\"");
  // The sign may touch the target, as in 3+ 0 1.
  if (!items.empty() && items[0].size() > 1 && !common::is_integer(items[0])) {
    items.insert(items.begin() + 1, items[0].substr(items[0].size() - 1));
    items[0].remove_suffix(1);
  }
  const std::optional<Op> op =
      items.size() < 3 ? std::nullopt : op_named(items[1]);
  const bool is_size = items.size() == 3 && items[1] == "x";  // 4 x 4
  if (!op || is_size || !common::is_integer(items[0]) ||
      !std::all_of(items.begin() + 2, items.end(), common::is_integer))
    return std::nullopt;
  Cage cage = {
      common::parse_integer(items[0], "a target", {}, line.number), *op, {}};
  for (size_t i = 2; i < items.size(); ++i) {
    cage.cells.push_back(common::parse_integer(
        items[i], "a cell", {0, kMaxCells - 1}, line.number));
  }
  return cage;
}

}  // namespace

std::optional<Reading> read_cage_lines(const Lines& lines) {
  // Where there are clues, 2 x 1 3 is a row of a letter map.
  if (std::any_of(lines.begin(), lines.end(), is_clue_line))
    return std::nullopt;
  Reading reading;
  for (const common::Line& line : lines) {
    if (common::made_of(line.text, " \t,;") || common::is_rule(line.text))
      continue;
    std::optional<Cage> cage = cage_in(line);
    if (!cage) {
      reading.others.push_back(line);
      continue;
    }
    if (!reading.cages.empty() && !reading.others.empty() &&
        reading.others.back().number > reading.cage_lines[0]) {
      const common::Line& between = reading.others.back();
      throw BadInput(cat("found ", common::quote(between.text),
                         "; expected a cage such as 3 + 0 1"),
                     between.number);
    }
    reading.add(std::move(*cage), line.number);
  }
  if (reading.cages.empty()) return std::nullopt;
  return reading;
}

}  // namespace kenken
