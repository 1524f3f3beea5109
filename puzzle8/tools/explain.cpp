// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/tools/explain.h"

#include <string>

#include "common/text/strings.h"
#include "common/tools/output.h"
#include "puzzle8/tools/boards.h"

namespace puzzle8 {
namespace {

using common::cat;
using common::note;

std::string costs(int g, int h) {
  return cat("g = ", g, ", h = ", h, ", f = ", g + h);
}

std::string move_to(const Board& child) {
  return cat("  Blank to cell ", child.blank(), " gives ", write_rows(child));
}

}  // namespace

Explainer::Explainer(const Board& initial, const Board& goal)
    : initial_(initial), goal_(goal) {
  note(
      cat("From ", write_rows(initial), " to ", write_rows(goal), ".\n",
          "g is the moves made, h the estimate of those left, and f = g + h."));
}

void Explainer::expand(const Board& board, int g, int h) {
  note(cat("Step ", ++steps_, ": the lowest f on the frontier is ",
           write_rows(board), " (", costs(g, h), "). ",
           board == goal_ ? "It is the goal." : "Expand it."));
}

void Explainer::keep(const Board& child, int g, int h) {
  note(cat(move_to(child), " (", costs(g, h), "): add it."));
}

void Explainer::drop(const Board& child) {
  note(cat(move_to(child), ", already reached in as few moves: drop it."));
}

void Explainer::deepen(int bound, int64_t nodes_so_far) {
  if (steps_ > 0) {
    note(cat("  No such path reaches the goal (",
             common::counted(nodes_so_far, "node"), " so far)."));
  }
  note(cat("Round ", ++steps_, ": follow, depth first, every path on which f ",
           "stays at most ", bound, '.'));
}

void Explainer::conclude(const std::optional<Moves>& moves) const {
  if (!moves) {
    return note(
        "No search is needed. Each move swaps two cells and takes the blank "
        "one step, so the number of swaps and the blank's distance are both "
        "even or both odd. Here they differ: the goal cannot be reached.");
  }
  note(cat("h never overestimates, so ", common::counted(moves->size(), "move"),
           " is the fewest."));
  Board board = initial_;
  for (const Cell move : *moves) {
    board = board.after(move);
    note(move_to(board));
  }
}

}  // namespace puzzle8
