// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/tools/watcher.h"

#include <string>

#include "common/text/strings.h"
#include "common/tools/output.h"
#include "common/tools/program.h"
#include "kenken/solve.h"
#include "kenken/tools/names.h"

namespace kenken {

using common::cat;
using common::in_words;
using common::note;

Found solve(const Puzzle& puzzle, Inference inference, int64_t wanted) {
  return Watcher(puzzle, INT64_MAX, false).watch(inference, wanted);
}

std::optional<Solution> solve_large(const Puzzle& puzzle) {
  if (!common::in_program()) return solve(puzzle, Inference::kGac, 1).first;
  return Watcher(puzzle, std::nullopt, false).watch(Inference::kGac, 1).first;
}

Watcher::Watcher(const Puzzle& puzzle, std::optional<int64_t> max_nodes,
                 bool explains)
    : puzzle_(puzzle), max_nodes_(max_nodes), explains_(explains) {
  follows_prunings = explains;
}

Found Watcher::watch(Inference inference, int64_t wanted) {
  default_max_nodes_ = inference == Inference::kGac ? 250'000 : 5'000'000;
  if (!explains_) return solve(puzzle_, inference, wanted, this);
  note(cat("Cells are numbered from 0 in row order. ",
           "Each starts with the digits 1 to ", puzzle_.size(), '.'));
  Found found = solve(puzzle_, inference, wanted, this);
  note(found.count == 0 ? "Every choice has failed, so there is no solution."
                        : "Every cell has a digit, and every rule holds.");
  return found;
}

void Watcher::assign(Cell cell, int digit, DigitSet options) {
  if (nodes_ == max_nodes_.value_or(default_max_nodes_))
    throw common::out_of_nodes(nodes_);
  ++nodes_;
  if (!explains_) return;
  note(cat("Step ", nodes_, ": cell ", cell,
           options.is_single() ? cat(" has only ", digit, " left. Assign it.")
                               : cat(" can be ", in_words(options, "or"),
                                     ". Try ", digit, '.')));
}

void Watcher::retract(Cell cell, int digit) {
  ++backtracks_;
  if (!explains_) return;
  note(cat("Backtrack: take the ", digit, " out of cell ", cell, '.'));
}

void Watcher::prune(Cell cell, DigitSet from, DigitSet to, const Cage& by) {
  if (!explains_) return;
  tell_loss(cell, from, to,
            by.op == Op::kNone ? cat("it is given as ", by.target)
                               : cat("no fit with ", cage_name(by)));
}

void Watcher::tell_loss(Cell cell, DigitSet from, DigitSet to,
                        const std::string& reason) {
  note(cat("  Cell ", cell, " loses ", in_words(from - to, "and"), " (", reason,
           to.empty() ? "), leaving nothing: a dead end."
                      : cat("), leaving ", in_words(to, "or"), '.')));
}

void Watcher::large_cage(const Cage& cage) {
  default_max_nodes_ = 10'000;
  if (!explains_) return;
  note(cat("There are too many ways to fill ", cage_name(cage),
           " to list, so it is taken a row or a column at a time."));
}

void Watcher::share(Line line, Cell cell, DigitSet taken, DigitSet needed) {
  const Cage& cage = puzzle_.cage_of(cell);
  const std::string who = cell == cage.cells.front() && cage.cells.size() > 1
                              ? cage_name(cage)
                              : cat("cell ", cell);
  const std::string where = cat("  In ", puzzle_.line_name(line), ", ");
  if (!taken.empty()) {
    note(cat(where, who, " must do without ", in_words(taken, "and"),
             ", needed elsewhere."));
  }
  if (!needed.empty()) {
    note(cat(where, "only ", who, " can hold ", in_words(needed, "and"), '.'));
  }
}

void Watcher::dead_end(Line line) {
  if (!explains_) return;
  note(cat("  Now ", puzzle_.line_name(line),
           " cannot hold each digit once: a dead end."));
}

void Watcher::dead_end(const Cage& cage) {
  if (!explains_) return;
  note(cat("  No way is left to fill ", cage_name(cage), ": a dead end."));
}

void Watcher::restart() {
  if (!explains_) return;
  note("Too many dead ends. Start afresh, first with the cages behind them.");
}

}  // namespace kenken
