// Copyright 2026 The ai-course-solvers contributors.
// --batch, which prints one line of answer for each puzzle of a file.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/tools/batch.h"
#include "sudoku/solve.h"
#include "sudoku/tools/gather.h"

namespace sudoku {

class BatchSolver : public common::BatchSolver {
 public:
  // With a `count_limit`, each answer is a number of solutions.
  BatchSolver(Method method, std::optional<int64_t> count_limit)
      : method_(method), count_limit_(count_limit) {}

  void gather(common::Chunk* chunk, bool at_end) override {
    gatherer_.gather(chunk, at_end);
  }
  size_t chunk_bytes(size_t /*line_bytes*/) const override { return 128 << 10; }
  void solve(const std::vector<common::BatchLine>& lines,
             common::Answers* answers) const override;

 private:
  Method method_;
  std::optional<int64_t> count_limit_;
  Gatherer gatherer_;
};

}  // namespace sudoku
