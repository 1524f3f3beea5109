// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/tools/watcher.h"

#include <algorithm>
#include <string>

#include "common/text/strings.h"
#include "common/tools/output.h"
#include "common/tools/program.h"
#include "puzzle8/tools/boards.h"

namespace puzzle8 {

using common::cat;
using common::note;

static std::string costs(int g, int h) {
  return cat("g = ", g, ", h = ", h, ", f = ", g + h);
}

static std::string move_to(const Board& child) {
  return cat("  Blank to cell ", child.blank(), " gives ", write_rows(child));
}

std::optional<Moves> Watcher::watch() {
  if (explains_) {
    note(cat(
        "From ", write_rows(problem_.initial), " to ",
        write_rows(problem_.goal), ".\n",
        "g is the moves made, h the estimate of those left, and f = g + h."));
  }
  std::optional<Moves> moves = solve(problem_, this);
  if (progress_ != nullptr) progress_->clear();
  if (explains_) conclude(moves);
  return moves;
}

void Watcher::expand(const Board& board, int g, int h) {
  ++expanded_;
  if (!explains_) return;
  note(cat("Step ", expanded_, ": the lowest f on the frontier is ",
           write_rows(board), " (", costs(g, h), "). ",
           board == problem_.goal ? "It is the goal." : "Expand it."));
}

void Watcher::keep(const Board& child, int g, int h) const {
  if (explains_) note(cat(move_to(child), " (", costs(g, h), "): add it."));
}

void Watcher::drop(const Board& child) const {
  if (!explains_) return;
  note(cat(move_to(child), ", already reached in as few moves: drop it."));
}

void Watcher::deepen(int bound) {
  bound_ = bound;
  if (!explains_) return;
  if (progress_ != nullptr) progress_->clear();
  if (rounds_ > 0) {
    note(cat("  No such path reaches the goal (",
             common::counted(nodes_, "node"), " so far)."));
  }
  note(cat("Round ", ++rounds_, ": follow, depth first, every path on which f ",
           "stays at most ", bound, '.'));
}

void Watcher::look_up_from_work() {
  if (nodes_ == max_nodes_) throw common::out_of_nodes(nodes_);
  if (progress_ != nullptr && progress_->is_due()) {
    progress_->show(cat("trying ", bound_, " moves, ", nodes_ / 1'000'000,
                        " million nodes"));
  }
  next_look_ = std::min(max_nodes_, nodes_ + (1 << 20));
}

void Watcher::conclude(const std::optional<Moves>& moves) const {
  if (!moves) {
    return note(
        "No search is needed. Each move swaps two cells and takes the blank "
        "one step, so the number of swaps and the blank's distance are both "
        "even or both odd. Here they differ: the goal cannot be reached.");
  }
  note(cat("h never overestimates, so ", common::counted(moves->size(), "move"),
           " is the fewest."));
  Board board = problem_.initial;
  for (const Cell move : *moves) {
    board = board.after(move);
    note(move_to(board));
  }
}

}  // namespace puzzle8
