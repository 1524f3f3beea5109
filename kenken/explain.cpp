// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/explain.h"

#include "common/output.h"
#include "common/strings.h"

namespace kenken {
namespace {

using common::cat;
using common::in_words;
using common::note;

void tell_pruning(Cell cell, DigitSet from, DigitSet to,
                  const std::string& reason) {
  note(cat("  Cell ", cell, " loses ", in_words(from - to, "and"), " (", reason,
           to.empty() ? "), leaving nothing: a dead end."
                      : cat("), leaving ", in_words(to, "or"), '.')));
}

}  // namespace

Explainer::Explainer(const Puzzle& puzzle) : puzzle_(puzzle) {
  note(
      cat("Cells are numbered from 0 in row order. Each starts with the "
          "digits 1 to ",
          puzzle.size(), '.'));
}

void Explainer::assign(Cell cell, int digit, DigitSet options) {
  note(cat("Step ", ++steps_, ": cell ", cell,
           options.is_single() ? cat(" has only ", digit, " left. Assign it.")
                               : cat(" can be ", in_words(options, "or"),
                                     ". Try ", digit, '.')));
}

void Explainer::retract(Cell cell, int digit) {
  note(cat("Backtrack: take the ", digit, " out of cell ", cell, '.'));
}

void Explainer::prune(Cell cell, DigitSet from, DigitSet to, Line by) const {
  tell_pruning(cell, from, to, cat("now used in ", puzzle_.line_name(by)));
}

void Explainer::prune(Cell cell, DigitSet from, DigitSet to,
                      const Cage& by) const {
  tell_pruning(cell, from, to,
               by.op == Op::kNone ? cat("it is given as ", by.target)
                                  : cat("no fit with ", cage_name(by)));
}

void Explainer::share(Line line, Cell cell, DigitSet taken,
                      DigitSet needed) const {
  const Cage& cage = puzzle_.cage_of(cell);
  const std::string who = cell == cage.cells.front() && cage.cells.size() > 1
                              ? cat(cage_name(cage))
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

void Explainer::dead_end(Line line) const {
  note(cat("  Now ", puzzle_.line_name(line),
           " cannot hold each digit once: a dead end."));
}

void Explainer::dead_end(const Cage& cage) const {
  note(cat("  No way is left to fill ", cage_name(cage), ": a dead end."));
}

void Explainer::large_cage(const Cage& cage) {
  note(cat("There are too many ways to fill ", cage_name(cage),
           " to list, so it is taken a row or a column at a time."));
}

void Explainer::restart() {
  note("Too many dead ends. Start afresh, first with the cages behind them.");
}

void Explainer::conclude(int64_t solutions) {
  note(solutions == 0 ? "Every choice has failed, so there is no solution."
                      : "Every cell has a digit, and every rule holds.");
}

}  // namespace kenken
