// Copyright 2026 The ai-course-solvers contributors.
// The observer behind --stats, --explain, --max-nodes and the progress line.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <unordered_map>

#include "common/tools/explanation.h"
#include "common/tools/progress.h"
#include "puzzle8/solve.h"

namespace puzzle8 {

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
  std::optional<Moves> watch();
  int64_t nodes() const { return nodes_; }
  int64_t expanded() const { return expanded_; }

  void generate() {
    if (nodes_ == next_check_) check_limit_and_progress();
    ++nodes_;
  }
  void expand(const Board& board, int g, int h);
  void keep(const Board& child, int g, int h);
  void drop(const Board& child) const;
  void deepen(int bound);

 private:
  void check_limit_and_progress();
  void add_to_frontier(const Board& board, int g, int h);
  void conclude(const std::optional<Moves>& moves) const;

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
