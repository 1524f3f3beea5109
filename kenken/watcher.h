// Copyright 2026 The ai-course-solvers contributors.
// The observer behind --stats, --explain and --max-nodes.
#pragma once

#include <cstdint>
#include <optional>

#include "common/error.h"
#include "common/strings.h"
#include "kenken/explain.h"

namespace kenken {

// Defaults for --max-nodes. Each takes a few seconds to use up.
constexpr int64_t kForwardNodes = 5'000'000;
constexpr int64_t kGacNodes = 250'000;
constexpr int64_t kLargeCageNodes = 10'000;

struct Watcher {
  void assign(Cell cell, int digit, DigitSet options) {
    if (nodes == max_nodes.value_or(default_max_nodes))
      throw common::out_of_nodes(nodes);
    ++nodes;
    if (explainer != nullptr) explainer->assign(cell, digit, options);
  }
  void retract(Cell cell, int digit) {
    ++backtracks;
    if (explainer != nullptr) Explainer::retract(cell, digit);
  }
  template <typename Cause>
  void prune(Cell cell, DigitSet from, DigitSet to, const Cause& by) const {
    if (explainer != nullptr) explainer->prune(cell, from, to, by);
  }
  void large_cage(const Cage& cage) {
    default_max_nodes = kLargeCageNodes;
    if (explainer != nullptr) Explainer::large_cage(cage);
  }
  bool follows_prunings() const { return explainer != nullptr; }
  void share(Line line, Cell cell, DigitSet taken, DigitSet needed) const {
    if (explainer != nullptr) explainer->share(line, cell, taken, needed);
  }
  template <typename Where>
  void dead_end(const Where& where) const {
    if (explainer != nullptr) explainer->dead_end(where);
  }
  void restart() const {
    if (explainer != nullptr) Explainer::restart();
  }

  std::optional<int64_t> max_nodes;
  int64_t default_max_nodes = kForwardNodes;
  Explainer* explainer = nullptr;
  int64_t nodes = 0;
  int64_t backtracks = 0;
};

}  // namespace kenken
