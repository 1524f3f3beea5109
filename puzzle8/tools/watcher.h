// Copyright 2026 The ai-course-solvers contributors.
// The observer behind --stats, --explain, --max-nodes and the progress line.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include "common/text/strings.h"
#include "common/tools/explanation.h"
#include "common/tools/program.h"
#include "common/tools/progress.h"
#include "puzzle8/solve.h"
#include "puzzle8/tools/boards.h"

namespace puzzle8 {

using common::cat;
using common::counted;

inline std::string costs(int g, int h) {
  return cat(" (g = ", g, ", h = ", h, ", f = ", g + h, ')');
}

inline std::string move_to(const Board& child) {
  return cat("  Blank to cell ", child.blank(), " gives ", write_rows(child));
}

class Watcher {
 public:
  // `progress` may be null.
  Watcher(const Problem& problem, int64_t max_nodes,
          common::Explanation explanation, common::Progress* progress)
      : problem_(problem),
        max_nodes_(max_nodes),
        explanation_(explanation),
        progress_(progress) {}

  // Solves the problem. Throws common::LimitReached at the limit.
  std::optional<Moves> watch() {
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

  int64_t nodes() const { return nodes_; }
  int64_t expanded() const { return expanded_; }

  void generate() {
    if (nodes_ == next_check_) check_limit_and_progress();
    ++nodes_;
  }
  void expand(const Board& board, int g, int h) {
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

  void keep(const Board& child, int g, int h) {
    if (!explanation_.is_on()) return;
    const bool is_new = entries_.count(child.key()) == 0;
    explanation_.say(cat(move_to(child), costs(g, h),
                         is_new ? ": add it." : ": it replaces a longer way."));
    if (!is_new) frontier_.erase(entries_[child.key()]);
    add_to_frontier(child, g, h);
  }

  void drop(const Board& child) const {
    if (!explanation_.is_on()) return;
    explanation_.say(
        cat(move_to(child), ", already reached in as few moves: drop it."));
  }

  void deepen(int bound) {
    const bool is_first = std::exchange(bound_, bound) < 0;
    if (!explanation_.is_on()) return;
    if (progress_ != nullptr) progress_->clear();
    if (!is_first) {
      explanation_.say(cat("  No such path reaches the goal (",
                           counted(nodes_, "node"), " so far)."));
    }
    explanation_.step(
        cat("follow, depth first, every path on which f stays at most ", bound,
            '.'));
  }

 private:
  void check_limit_and_progress() {
    if (nodes_ == max_nodes_) throw common::out_of_nodes(nodes_);
    if (progress_ != nullptr && progress_->is_due()) {
      progress_->show(cat("trying ", bound_, " moves, ", nodes_ / 1'000'000,
                          " million nodes"));
    }
    next_check_ = std::min(max_nodes_, nodes_ + (1 << 20));
  }

  void add_to_frontier(const Board& board, int g, int h) {
    // The count of nodes only grows, so it tells which entry is the newest.
    const FrontierEntry entry = {g + h, h, static_cast<int>(nodes_)};
    entries_[board.key()] = entry;
    frontier_.emplace(entry, board);
  }

  void conclude(const std::optional<Moves>& moves) const {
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

  Problem problem_;
  int64_t max_nodes_;
  common::Explanation explanation_;
  common::Progress* progress_;
  int64_t nodes_ = 0;
  int64_t expanded_ = 0;
  int64_t next_check_ = 0;
  int bound_ = -1;
  // While it explains, the watcher follows what A* puts on its frontier.
  std::map<FrontierEntry, Board> frontier_;
  std::unordered_map<uint64_t, FrontierEntry> entries_;  // by the board's key
};

}  // namespace puzzle8
