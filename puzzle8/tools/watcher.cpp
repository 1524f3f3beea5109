// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/tools/watcher.h"

#include <algorithm>

#include "common/text/strings.h"
#include "common/tools/program.h"

namespace puzzle8 {

std::optional<Moves> Watcher::watch(const Problem& problem) {
  std::optional<Moves> moves = solve(problem, this);
  if (progress_ != nullptr) progress_->clear();
  if (explainer_ != nullptr) explainer_->conclude(moves);
  return moves;
}

std::optional<Moves> solve_large(const Board& initial, const Board& goal,
                                 HeuristicName name) {
  common::Progress progress;
  return Watcher(INT64_MAX, nullptr, common::in_program() ? &progress : nullptr)
      .watch({initial, goal, name});
}

void Watcher::deepen(int bound) {
  bound_ = bound;
  if (explainer_ == nullptr) return;
  if (progress_ != nullptr) progress_->clear();
  explainer_->deepen(bound, nodes_);
}

void Watcher::look_up_from_work() {
  if (nodes_ == max_nodes_) throw common::out_of_nodes(nodes_);
  if (progress_ != nullptr && progress_->is_due()) {
    progress_->show(common::cat("trying ", bound_, " moves, ",
                                nodes_ / 1'000'000, " million nodes"));
  }
  next_look_ = std::min(max_nodes_, nodes_ + (1 << 20));
}

}  // namespace puzzle8
