// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/tools/watcher.h"

#include <string>
#include <vector>

#include "common/text/strings.h"
#include "common/tools/output.h"
#include "common/tools/program.h"
#include "kenken/tools/names.h"

namespace kenken {

using common::cat;
using common::in_words;
using common::note;

// About ten seconds' worth.
constexpr int64_t kMaxWork = 1'600'000'000;

static std::string placing(const std::vector<Cell>& cells, DigitSet digits) {
  return cat(in_words(digits, "and"),
             cells.size() == 1 ? " in cell " : " in cells ",
             in_words(cells, "and"));
}

Found solve(const Puzzle& puzzle, Inference inference, int64_t wanted) {
  return Watcher(puzzle, INT64_MAX, false).watch(inference, wanted);
}

Watcher::Watcher(const Puzzle& puzzle, std::optional<int64_t> max_nodes,
                 bool explains)
    : puzzle_(puzzle), max_nodes_(max_nodes), explains_(explains) {
  follows_prunings = explains;
}

Found Watcher::watch(Inference inference, int64_t wanted) {
  // The engine counts its own.
  work_per_node_ =
      inference == Inference::kGac ? 0 : 12 + puzzle_.cell_count() / 2;
  if (!explains_) return solve(puzzle_, inference, wanted, this);
  note(cat("Cells are numbered from 0 in row order. ",
           "Each starts with the digits 1 to ", puzzle_.size(), '.'));
  Found found = solve(puzzle_, inference, wanted, this);
  note(found.count == 0 ? "Every choice has failed, so there is no solution."
                        : "Every cell has a digit, and every rule holds.");
  return found;
}

void Watcher::count_node() {
  work += work_per_node_;
  if (max_nodes_ ? nodes_ == *max_nodes_ : work > kMaxWork)
    throw common::out_of_nodes(nodes_);
  ++nodes_;
}

void Watcher::assign(Cell cell, int digit, DigitSet options) {
  count_node();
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
  if (!explains_) return;
  note(cat("There are too many ways to fill ", cage_name(cage),
           " to list, so cages are taken a row or a column at a time."));
}

void Watcher::assign_set(const std::vector<Cell>& cells, DigitSet digits) {
  count_node();
  if (explains_)
    note(cat("Step ", nodes_, ": try ", placing(cells, digits), '.'));
}

void Watcher::retract_set(const std::vector<Cell>& cells, DigitSet digits) {
  ++backtracks_;
  if (explains_) note(cat("Backtrack: give up ", placing(cells, digits), '.'));
}

void Watcher::settle(const std::vector<Cell>& cells, DigitSet digits,
                     gac::Reason reason) {
  note(cat("  To fill ", name_of(reason), " takes ", placing(cells, digits),
           '.'));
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

void Watcher::dead_end(gac::Reason reason) {
  if (!explains_) return;
  note(cat("  No way is left to fill ", name_of(reason), ": a dead end."));
}

std::string Watcher::name_of(gac::Reason reason) const {
  if (reason.cage != nullptr) return cage_name(*reason.cage);
  if (reason.first == reason.last) return puzzle_.line_name(reason.first);
  return cat(puzzle_.line_name(reason.first), " to ",
             puzzle_.line_name(reason.last));
}

void Watcher::restart() {
  if (!explains_) return;
  note("Too many dead ends. Start afresh, first with the cages behind them.");
}

}  // namespace kenken
