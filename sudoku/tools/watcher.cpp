// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/watcher.h"

#include <string>
#include <utility>
#include <vector>

#include "common/strings.h"
#include "sudoku/formats.h"

namespace sudoku {

using common::cat;
using common::in_words;

Watcher::Watcher(const Grid& clues, const Settings& settings)
    : explanation_(settings.steps),
      shows_arcs_(settings.shows_arcs),
      decided_{clues} {
  if (!explanation_.is_on()) return;
  explanation_.say(
      cat("Start from ", common::counted(kCells - count_unknown(clues), "clue"),
          ". r2c7 means row 2, column 7.\n",
          shows_arcs_
              ? "The arc (A, B) says that cell A must differ from cell B.\n"
                "Revising it removes a digit from A if B can be nothing else.\n"
                "Then the 19 other arcs into A go back into the queue, unless\n"
                "they are still in it. Arcs that remove nothing are not shown."
              : "AC-3 takes each decided cell's digit "
                "from its peers. Add --arcs to see how."));
}

void Watcher::remove(Cell cell, int digit, Cell peer, DigitSet left) {
  ++removals_;
  if (!explanation_.is_on()) return;
  if (shows_arcs_) return tell_arc(cell, digit, peer, left);
  const Unit shared = shared_unit(cell, peer);
  removed_by_[cell][digit] = shared;
  if (left.empty()) {
    return step(cat("a contradiction, as ", cell_name(cell), " and ",
                    cell_name(peer), " both have to be ", digit, ", in ",
                    unit_name(shared), '.'));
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
  step(cat(cell_name(cell), " = ", left.lowest(),
           ", the only digit left: ", common::join(reasons, "; "), '.'));
  decide(cell, left.lowest());
}

void Watcher::queue(size_t added, size_t waiting) {
  if (!shows_arcs_ || !explanation_.is_on()) return;
  explanation_.say(
      cat(indent(),
          std::exchange(has_queue_, true)
              ? cat("  Of the arcs into ", cell_name(revised_), ", ", added,
                    added == 1 ? " goes" : " go",
                    " back into the queue, which now holds ", waiting, '.')
              : cat("AC-3 starts with ", waiting, " arcs in its queue.")));
}

void Watcher::hidden_single(Unit unit, int digit, Cell cell) {
  ++hidden_singles_;
  if (!explanation_.is_on()) return;
  step(cat(cell_name(cell), " = ", digit, ", the only place for ", digit,
           " in ", unit_name(unit), " (a hidden single)."));
  decide(cell, digit);
}

void Watcher::no_place(Unit unit, int digit) {
  if (!explanation_.is_on()) return;
  step(cat("a contradiction, as ", unit_name(unit), " has no place left for ",
           digit, '.'));
}

void Watcher::crowded(Unit unit, DigitSet digits, const Domains& domains) {
  if (!explanation_.is_on()) return;
  std::vector<std::string> cells;
  for (const Cell cell : kUnits[unit]) {
    if ((domains[cell] - digits).empty()) cells.push_back(cell_name(cell));
  }
  step(cat("a contradiction, as in ", unit_name(unit), ", the ", cells.size(),
           " cells ", in_words(cells, "and"), " have only ",
           common::counted(digits.size(), "digit"),
           " between them: ", in_words(digits, "and"), '.'));
}

void Watcher::guess(Cell cell, int digit, DigitSet options) {
  ++nodes_;
  if (!explanation_.is_on()) return;
  const DigitSet untried = options - DigitSet::up_to(digit - 1);
  const std::string name = cell_name(cell);
  const std::string choice = cat(in_words(untried, "or"), ": try ", digit, '.');
  step(untried == options ? cat("nothing more follows. ", name, " is ", choice)
       : untried.is_single() ? cat(name, " has only ", digit, " left: try it.")
                             : cat(name, " may still be ", choice));
  decided_.push_back(decided_.back());
  decide(cell, digit);
}

void Watcher::retract(Cell cell, int digit) {
  if (!explanation_.is_on()) return;
  tell_end_of_queue();
  decided_.pop_back();
  explanation_.say(cat(indent(), "So ", cell_name(cell), " is not ", digit,
                       "; undo what followed from it."));
}

void Watcher::conclude(const std::optional<Grid>& result) {
  tell_end_of_queue();
  const int open = result ? count_unknown(*result) : 0;
  explanation_.say(!result ? "So no solution is possible."
                   : open == 0
                       ? "Every cell is decided."
                       : cat("This method can do no more, and leaves ",
                             common::counted(open, "cell"), " undecided."));
}

void Watcher::report(common::Stats* stats) const {
  stats->add_nodes(nodes_);
  stats->add("removals", removals_);
  stats->add("hidden_singles", hidden_singles_);
}

// AC-3 sees a clash only when it comes to that arc, which may be steps later.
void Watcher::decide(Cell cell, int digit) {
  decided_.back()[cell] = digit;
  for (const Cell peer : kPeers[cell]) {
    if (decided_.back()[peer] != digit) continue;
    explanation_.say(cat(indent(), "  This clashes with ", cell_name(peer),
                         " = ", digit,
                         ", but the arc between them is still in the queue."));
  }
}

void Watcher::tell_arc(Cell cell, int digit, Cell peer, DigitSet left) {
  revised_ = cell;
  has_queue_ = !left.empty();
  explanation_.step(cat("revise (", cell_name(cell), ", ", cell_name(peer),
                        "). ", cell_name(peer), " is ", digit, ", so ",
                        cell_name(cell), " loses ", digit, " and keeps ",
                        left.empty() ? "nothing: a contradiction."
                                     : cat('{', common::join(left, ","), "}.")),
                    indent());
}

void Watcher::tell_end_of_queue() {
  if (!std::exchange(has_queue_, false)) return;
  explanation_.say(indent() +
                   "The queue is empty, so every arc is consistent.");
}

void Watcher::step(const std::string& sentence) {
  tell_end_of_queue();
  explanation_.step(sentence, indent());
}

}  // namespace sudoku
