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
  // With a `count_limit`, each answer is a number of solutions.
  BatchSolver(Method method, std::optional<int64_t> count_limit)
      : common::BatchSolver(kBatchForm),
        method_(method),
        count_limit_(count_limit) {}

  common::Job take(common::Block* block, bool at_end) override;
  size_t block_bytes(std::string_view /*problem*/) const override {
    return 64 << 10;
  }

 private:
  common::Answers solve(Problems* problems) const;

  Method method_;
  std::optional<int64_t> count_limit_;
  Gatherer gatherer_{&rules};
};

}  // namespace sudoku
