// Copyright 2026 The ai-course-solvers contributors.
// The observer behind --stats, --max-nodes and --explain.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/tools/explanation.h"
#include "kenken/solve.h"

namespace kenken {

// This much work takes about ten seconds.
constexpr int64_t kMaxWork = 1'600'000'000;

class Watcher final : public gac::Listener {
 public:
  // Without `max_nodes`, the limit is a fixed amount of work.
  Watcher(const Puzzle& puzzle, std::optional<int64_t> max_nodes,
          common::Explanation explanation = {});

  // Solves the puzzle while watching. Throws common::LimitReached at the limit.
  Found watch(Inference inference, int64_t wanted);

  int64_t nodes() const { return nodes_; }
  int64_t backtracks() const { return backtracks_; }

  void assign(Cell cell, int digit, DigitSet options) override;
  void retract(Cell cell, int digit) override;

  void prune(Cell cell, DigitSet from, DigitSet to, Line by);
  void prune(Cell cell, DigitSet from, DigitSet to, const Cage& by) override;
  void large_cage(const Cage& cage) override;

  void share(Line line, Cell cell, DigitSet taken, DigitSet needed) override;
  void assign_set(const std::vector<Cell>& cells, DigitSet digits) override;

  void retract_set(const std::vector<Cell>& cells, DigitSet digits) override;
  void settle(const std::vector<Cell>& cells, DigitSet digits,
              gac::Reason reason) override;
  void dead_end(gac::Reason reason) override;

  void restart() override;

 private:
  void count_node();
  std::string name_of(gac::Reason reason) const;

  // "cell 5 (row 2, column 2)"
  std::string name_of(Cell cell) const;
  std::string placing(const std::vector<Cell>& cells, DigitSet digits) const;

  void tell_loss(Cell cell, DigitSet from, DigitSet to,
                 const std::string& reason);

  // In forward checking, a deduction belongs to the assignment that led to it.
  // Any other is a step of its own, since the engine makes dozens at a time.
  void deduce(const std::string& sentence);

  const Puzzle& puzzle_;
  std::optional<int64_t> max_nodes_;
  bool is_textbook_ = true;
  common::Explanation explanation_;
  int64_t nodes_ = 0;
  int64_t backtracks_ = 0;
};

}  // namespace kenken
