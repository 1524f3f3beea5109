// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/tools/watcher.h"

#include <algorithm>
#include <string>
#include <utility>

#include "common/strings.h"
#include "common/tools/program.h"
#include "puzzle8/formats.h"

namespace puzzle8 {
namespace {

using common::cat;
using common::counted;

std::string costs(int g, int h) {
  return cat(" (g = ", g, ", h = ", h, ", f = ", g + h, ')');
}

std::string move_to(const Board& child) {
  return cat("  Blank to cell ", child.blank(), " gives ", write_rows(child));
}

}  // namespace

std::optional<Moves> Watcher::watch() {
  if (explanation_.is_on()) {
    explanation_.say(cat(
        "From ", write_rows(problem_.initial), " to ",
        write_rows(problem_.goal), ".\n",
        "g is the moves made, h the estimate of those left, and f = g + h.\n",
        "Cells are numbered from 0 in row order. To see fewer steps, add "
        "--steps N."));
  }
  std::optional<Moves> moves = solve(problem_, this);
  if (progress_ != nullptr) progress_->clear();
  if (explanation_.is_on()) conclude(moves);
  return moves;
}

void Watcher::expand(const Board& board, int g, int h) {
  ++expanded_;
  if (!explanation_.is_on()) return;
  if (g == 0) add_to_frontier(board, g, h);
  constexpr size_t kShown = 3;
  explanation_.step(
      cat("the frontier holds ", counted(frontier_.size(), "board"),
          frontier_.size() > kShown ? ". The best three are:" : ":"));
  auto entry = frontier_.rbegin();
  for (size_t i = 0; i < std::min(kShown, frontier_.size()); ++i, ++entry) {
    const auto& [place, shown] = *entry;
    explanation_.say(
        cat("    ", write_rows(shown), costs(place.f - place.h, place.h)));
  }
  frontier_.erase(entries_.at(board.key()));
  explanation_.say(
      cat("  Take ", write_rows(board), ", which has the lowest f. ",
          board == problem_.goal ? "It is the goal." : "Expand it."));
}

void Watcher::keep(const Board& child, int g, int h) {
  if (!explanation_.is_on()) return;
  const bool is_new = entries_.count(child.key()) == 0;
  explanation_.say(cat(move_to(child), costs(g, h),
                       is_new ? ": add it." : ": it replaces a longer way."));
  if (!is_new) frontier_.erase(entries_[child.key()]);
  add_to_frontier(child, g, h);
}

void Watcher::drop(const Board& child) const {
  if (!explanation_.is_on()) return;
  explanation_.say(
      cat(move_to(child), ", already reached in as few moves: drop it."));
}

void Watcher::deepen(int bound) {
  const bool is_first = std::exchange(bound_, bound) < 0;
  if (!explanation_.is_on()) return;
  if (progress_ != nullptr) progress_->clear();
  if (!is_first) {
    explanation_.say(cat("  No such path reaches the goal (",
                         counted(nodes_, "node"), " so far)."));
  }
  explanation_.step(cat(
      "follow, depth first, every path on which f stays at most ", bound, '.'));
}

void Watcher::check_limit_and_progress() {
  if (nodes_ == max_nodes_) throw common::out_of_nodes(nodes_);
  if (progress_ != nullptr && progress_->is_due()) {
    progress_->show(cat("trying ", bound_, " moves, ", nodes_ / 1'000'000,
                        " million nodes"));
  }
  next_check_ = std::min(max_nodes_, nodes_ + (1 << 20));
}

void Watcher::add_to_frontier(const Board& board, int g, int h) {
  // The count of nodes only grows, so it tells which entry is the newest.
  const FrontierEntry entry = {g + h, h, static_cast<int>(nodes_)};
  entries_[board.key()] = entry;
  frontier_.emplace(entry, board);
}

void Watcher::conclude(const std::optional<Moves>& moves) const {
  if (!moves) {
    return explanation_.say(
        "No search is needed. Each move swaps two cells and takes the blank "
        "one step, so the number of swaps and the blank's distance are both "
        "even or both odd. Here they differ: the goal cannot be reached.");
  }
  explanation_.say(
      cat("h never overestimates, so no path is shorter than this one of ",
          counted(moves->size(), "move"), '.'));
  Board board = problem_.initial;
  for (const Cell move : *moves) {
    board = board.after(move);
    explanation_.say(move_to(board));
  }
}

}  // namespace puzzle8
