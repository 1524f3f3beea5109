// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/watcher.h"

#include <string>
#include <vector>

#include "common/text/strings.h"
#include "common/tools/output.h"
#include "sudoku/tools/cells.h"

namespace sudoku {

using common::cat;
using common::in_words;

Watcher::Watcher(const Grid& clues, bool explains) : explains_(explains) {
  if (!explains_) return;
  say(cat("Start from ", common::counted(kCells - count_unknown(clues), "clue"),
          ". AC-3 takes each decided cell's digit from its peers; ",
          "r2c7 is row 2, column 7."));
}

void Watcher::remove(Cell cell, int digit, Cell peer, DigitSet left) {
  ++removals_;
  if (!explains_) return;
  const Unit shared = shared_unit(cell, peer);
  removed_by_[cell][digit] = shared;
  if (left.empty()) {
    return say(cat("Contradiction: ", cell_name(cell), " and ", cell_name(peer),
                   " both have to be ", digit, ", in ", unit_name(shared),
                   '.'));
  }
  if (!left.is_single()) return;
  std::vector<std::string> reasons;
  for (const Unit unit : units_of(cell)) {
    DigitSet taken;
    for (const int other : kAllDigits - left) {
      if (removed_by_[cell][other] == unit) taken.insert(other);
    }
    if (taken.empty()) continue;
    reasons.push_back(cat(unit_name(unit), " has ", in_words(taken, "and")));
  }
  say(cat(cell_name(cell), " = ", left.lowest(),
          ", the only digit left: ", common::join(reasons, "; "), '.'));
}

void Watcher::hidden_single(Unit unit, int digit, Cell cell) {
  ++hidden_singles_;
  if (!explains_) return;
  say(cat(cell_name(cell), " = ", digit, ", the only place for ", digit, " in ",
          unit_name(unit), " (a hidden single)."));
}

void Watcher::no_place(Unit unit, int digit) const {
  if (!explains_) return;
  say(cat("Contradiction: ", unit_name(unit), " has no place left for ", digit,
          '.'));
}

void Watcher::crowded(Unit unit, DigitSet digits,
                      const Domains& domains) const {
  if (!explains_) return;
  std::vector<std::string> cells;
  for (const Cell cell : kUnits[unit]) {
    if ((domains[cell] - digits).empty()) cells.push_back(cell_name(cell));
  }
  say(cat("Contradiction: in ", unit_name(unit), ", the ", cells.size(),
          " cells ", in_words(cells, "and"), " have only ",
          common::counted(digits.size(), "digit"),
          " between them: ", in_words(digits, "and"), '.'));
}

void Watcher::guess(Cell cell, int digit, DigitSet options) {
  ++nodes_;
  if (!explains_) return;
  say(cat(digit == options.lowest() ? "Nothing more follows. " : "",
          cell_name(cell), " is ", in_words(options, "or"), ": try ", digit,
          '.'));
  ++depth_;
}

void Watcher::retract(Cell cell, int digit) {
  if (!explains_) return;
  --depth_;
  say(cat("So ", cell_name(cell), " is not ", digit,
          "; undo what followed from it."));
}

void Watcher::conclude(const std::optional<Grid>& result) const {
  if (!explains_) return;
  const int open = result ? count_unknown(*result) : 0;
  common::note(!result     ? "So no solution is possible."
               : open == 0 ? "Every cell is decided."
                           : cat("This method can do no more, and leaves ",
                                 common::counted(open, "cell"), " undecided."));
}

void Watcher::report(common::Stats* stats) const {
  stats->add_nodes(nodes_);
  stats->add("removals", removals_);
  stats->add("hidden_singles", hidden_singles_);
}

void Watcher::say(const std::string& sentence) const {
  common::note(std::string(2 * depth_, ' ') + sentence);
}

}  // namespace sudoku
