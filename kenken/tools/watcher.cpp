// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/tools/watcher.h"

#include <string>
#include <vector>

#include "common/strings.h"
#include "common/tools/program.h"
#include "kenken/formats.h"

namespace kenken {

using common::cat;
using common::in_words;

Watcher::Watcher(const Puzzle& puzzle, std::optional<int64_t> max_nodes,
                 common::Explanation explanation)
    : puzzle_(puzzle), max_nodes_(max_nodes), explanation_(explanation) {
  follows_prunings = explanation.is_on();
}

Found Watcher::watch(Inference inference, int64_t wanted) {
  is_textbook_ = inference != Inference::kGac;
  if (!explanation_.is_on()) return solve(puzzle_, inference, wanted, this);
  explanation_.say(
      cat("Cells have the puzzle's own numbers, from 0. Rows and columns count "
          "from 1,\nso ",
          name_of(Cell{0}),
          " is at the top left.\nEach cell starts with the digits 1 to ",
          puzzle_.size(), '.'));
  explanation_.say(
      is_textbook_
          ? "The search chooses by minimum remaining values: it takes the cell "
            "with\nthe fewest digits left, and the lowest cell among equals."
          : "The search guesses in a cage that has few fillings left, or has "
            "caused\nmany dead ends.");
  Found found = solve(puzzle_, inference, wanted, this);
  explanation_.say(found.count == 0
                       ? "Every choice has failed, so there is no solution."
                       : "Every cell has a digit, and every rule holds.");
  return found;
}

void Watcher::assign(Cell cell, int digit, DigitSet options) {
  count_node();
  if (!explanation_.is_on()) return;
  // The book's search goes through a cell's digits in order.
  const DigitSet untried =
      is_textbook_ ? options - DigitSet::up_to(digit - 1) : options;
  const char* verb = untried != options ? " may still be "
                     : is_textbook_     ? " has the fewest digits left: "
                                        : " can be ";
  explanation_.step(
      cat(name_of(cell),
          untried.is_single()
              ? cat(" has only ", digit, " left. Assign it.")
              : cat(verb, in_words(untried, "or"), ". Try ", digit, '.')));
}

void Watcher::retract(Cell cell, int digit) {
  ++backtracks_;
  if (!explanation_.is_on()) return;
  explanation_.say(
      cat("Backtrack: take the ", digit, " out of ", name_of(cell), '.'));
}

void Watcher::prune(Cell cell, DigitSet from, DigitSet to, Line by) {
  if (!explanation_.is_on()) return;
  tell_loss(cell, from, to,
            "that digit is now used in " + puzzle_.line_name(by));
}

void Watcher::prune(Cell cell, DigitSet from, DigitSet to, const Cage& by) {
  if (!explanation_.is_on()) return;
  tell_loss(cell, from, to,
            by.op == Op::kNone ? cat("it is given as ", by.target)
                               : cat("of ", cage_name(by)));
}

void Watcher::large_cage(const Cage& cage) {
  explanation_.say(
      cat("There are too many ways to fill ", cage_name(cage),
          " to list, so cages are taken a row or a column at a time."));
}

void Watcher::share(Line line, Cell cell, DigitSet taken, DigitSet needed) {
  if (!explanation_.is_on()) return;
  const Cage& cage = puzzle_.cage_of(cell);
  const std::string who = cell == cage.cells.front() && cage.cells.size() > 1
                              ? cage_name(cage)
                              : name_of(cell);
  const std::string where = cat("in ", puzzle_.line_name(line), ", ");
  if (!taken.empty()) {
    deduce(cat(where, who, " must leave ", in_words(taken, "and"),
               " to other cells."));
  }
  if (!needed.empty()) {
    deduce(
        cat(where, "only ", who, " can hold ", in_words(needed, "and"), '.'));
  }
}

void Watcher::assign_set(const std::vector<Cell>& cells, DigitSet digits) {
  count_node();
  if (explanation_.is_on())
    explanation_.step(cat("try ", placing(cells, digits), '.'));
}

void Watcher::retract_set(const std::vector<Cell>& cells, DigitSet digits) {
  ++backtracks_;
  if (!explanation_.is_on()) return;
  explanation_.say(cat("Backtrack: give up ", placing(cells, digits), '.'));
}

void Watcher::settle(const std::vector<Cell>& cells, DigitSet digits,
                     gac::Reason reason) {
  if (!explanation_.is_on()) return;
  deduce(cat("the only way to fill ", name_of(reason), " has ",
             placing(cells, digits), '.'));
}

void Watcher::dead_end(gac::Reason reason) {
  if (!explanation_.is_on()) return;
  deduce(cat("no way is left to fill ", name_of(reason), ": a dead end."));
}

void Watcher::restart() {
  explanation_.say(
      "There were too many dead ends. Start again, with the cages that "
      "caused them.");
}

void Watcher::count_node() {
  // The tuned engine counts its own work.
  if (is_textbook_) work += 12 + puzzle_.cell_count() / 2;
  if (max_nodes_ ? nodes_ == *max_nodes_ : work > kMaxWork)
    throw common::out_of_nodes(nodes_);
  ++nodes_;
}

std::string Watcher::name_of(gac::Reason reason) const {
  if (reason.cage != nullptr) return cage_name(*reason.cage);
  if (reason.first == reason.last) return puzzle_.line_name(reason.first);
  return cat(puzzle_.line_name(reason.first), " to ",
             puzzle_.line_name(reason.last));
}

std::string Watcher::name_of(Cell cell) const {
  return cat("cell ", cell, " (", puzzle_.line_name(puzzle_.row_of(cell)), ", ",
             puzzle_.line_name(puzzle_.column_of(cell)), ')');
}

std::string Watcher::placing(const std::vector<Cell>& cells,
                             DigitSet digits) const {
  std::vector<std::string> names(cells.size());
  for (size_t i = 0; i < cells.size(); ++i) names[i] = name_of(cells[i]);
  return cat(in_words(digits, "and"), " in ", in_words(names, "and"));
}

void Watcher::tell_loss(Cell cell, DigitSet from, DigitSet to,
                        const std::string& reason) {
  deduce(cat("remove ", in_words(from - to, "and"), " from ", name_of(cell),
             ", because ", reason,
             to.empty() ? ". Nothing is left: a dead end."
                        : cat(". That leaves ", in_words(to, "or"), '.')));
}

void Watcher::deduce(const std::string& sentence) {
  if (nodes_ == 0) return explanation_.step(sentence);
  if (!is_textbook_) return explanation_.step(sentence, "  ");
  explanation_.say("  So " + sentence);
}

}  // namespace kenken
