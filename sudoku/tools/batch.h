// Copyright 2026 The ai-course-solvers contributors.
// --batch, which prints one line of answer for each puzzle of a file.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "common/tools/batch.h"
#include "sudoku/formats.h"
#include "sudoku/solve.h"
#include "sudoku/tools/gather.h"

namespace sudoku {

class BatchSolver : public common::BatchSolver {
 public:
  // With a `count_limit`, each answer is a number of solutions. Any input but a
  // regular file `is_live`.
  BatchSolver(Method method, std::optional<int64_t> count_limit, bool is_live)
      : common::BatchSolver(kBatchForm),
        method_(method),
        count_limit_(count_limit),
        gatherer_(&rules, is_live) {}

  common::Job take(common::Block* block, bool at_end) override;
  bool has_given_up() const override { return gatherer_.is_lost(); }
  size_t block_bytes(std::string_view /*problem*/) const override {
    return 64 << 10;
  }

 private:
  common::Answers solve(Problems* problems) const;

  Method method_;
  std::optional<int64_t> count_limit_;
  Gatherer gatherer_;
};

}  // namespace sudoku
