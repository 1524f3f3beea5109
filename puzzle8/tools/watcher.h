// Copyright 2026 The ai-course-solvers contributors.
// The observer behind --stats, --explain, --max-nodes and the progress line.
#pragma once

#include <cstdint>
#include <optional>

#include "common/tools/progress.h"
#include "puzzle8/solve.h"
#include "puzzle8/tools/explain.h"

namespace puzzle8 {

class Watcher {
 public:
  // Either pointer may be null.
  Watcher(int64_t max_nodes, Explainer* explainer, common::Progress* progress)
      : max_nodes_(max_nodes), explainer_(explainer), progress_(progress) {}

  // Solves the problem while watching. Throws common::LimitReached at the
  // limit.
  std::optional<Moves> watch(const Problem& problem);

  int64_t nodes() const { return nodes_; }
  int64_t expanded() const { return expanded_; }

  void generate() {
    if (nodes_ == next_look_) look_up_from_work();
    ++nodes_;
  }
  void expand(const Board& board, int g, int h) {
    ++expanded_;
    if (explainer_ != nullptr) explainer_->expand(board, g, h);
  }
  void keep(const Board& child, int g, int h) {
    if (explainer_ != nullptr) Explainer::keep(child, g, h);
  }
  void drop(const Board& child) {
    if (explainer_ != nullptr) Explainer::drop(child);
  }
  void deepen(int bound);

 private:
  void look_up_from_work();

  int64_t max_nodes_;
  Explainer* explainer_;
  common::Progress* progress_;
  int64_t nodes_ = 0;
  int64_t expanded_ = 0;
  int64_t next_look_ = 0;
  int bound_ = 0;
};

}  // namespace puzzle8
