// Copyright 2026 The ai-course-solvers contributors.
// The observer behind --stats, --explain, --max-nodes and the progress line.
#pragma once

#include <cstdint>
#include <optional>

#include "common/tools/progress.h"
#include "puzzle8/solve.h"

namespace puzzle8 {

class Watcher {
 public:
  // If it `explains`, it tells the search as a worked solution on standard
  // error. `progress` may be null.
  Watcher(const Problem& problem, int64_t max_nodes, bool explains,
          common::Progress* progress)
      : problem_(problem),
        max_nodes_(max_nodes),
        explains_(explains),
        progress_(progress) {}

  // Solves the problem. Throws common::LimitReached at the limit.
  std::optional<Moves> watch();

  int64_t nodes() const { return nodes_; }
  int64_t expanded() const { return expanded_; }

  void generate() {
    if (nodes_ == next_look_) look_up_from_work();
    ++nodes_;
  }
  void expand(const Board& board, int g, int h);
  void keep(const Board& child, int g, int h) const;
  void drop(const Board& child) const;
  void deepen(int bound);

 private:
  void look_up_from_work();
  void conclude(const std::optional<Moves>& moves) const;

  Problem problem_;
  int64_t max_nodes_;
  bool explains_;
  common::Progress* progress_;
  int64_t nodes_ = 0;
  int64_t expanded_ = 0;
  int64_t next_look_ = 0;
  int rounds_ = 0;
  int bound_ = 0;
};

}  // namespace puzzle8
