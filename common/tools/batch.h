// Copyright 2026 The ai-course-solvers contributors.
// --batch and --jobs: blocks of lines, solved on threads and printed in order.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/error.h"
#include "common/read/batch_rules.h"
#include "common/tools/settings.h"
#include "common/tools/stats.h"

namespace common {

// The answers to one block of lines.
struct Answers {
  void add_error(const Line& problem, const BadInput& error);

  std::string text;
  int64_t problems = 0;
  int64_t errors = 0;
  int64_t undecided = 0;
  int64_t nodes = 0;
};

// What a program must say about its own batches.
class BatchSolver {
 public:
  explicit BatchSolver(const BatchForm& form) : rules(form) {}
  virtual ~BatchSolver() = default;

  // Leaves only the problems in a block. It sees the blocks in order, from the
  // first problem on, and is told which is the last.
  virtual void find_problems(Block* block, bool at_end) = 0;
  // How much input a thread should take after this problem. Slow problems
  // should come a few at a time, so that all threads get a share.
  virtual size_t block_bytes(std::string_view problem) const = 0;
  // Several threads call this at once. A problem's answer must not depend on
  // which others come with it.
  virtual void solve(const Lines& problems, Answers* answers) const = 0;

  BatchRules rules;
};

// A batch in which each line is a problem, apart from the blank ones.
class LineSolver : public BatchSolver {
 public:
  using BatchSolver::BatchSolver;

  void find_problems(Block* block, bool at_end) override;
  void solve(const Lines& problems, Answers* answers) const override;

 private:
  // It adds to the count of `nodes`, and may throw BadInput or LimitReached.
  virtual std::string answer(const Line& line, int64_t* nodes) const = 0;
};

// --jobs, or else the number of cores.
size_t job_count(std::optional<int64_t> jobs);

// Obeys --batch, --jobs and -o.
Exit run_batch(const PuzzleSettings& settings, BatchSolver* solver,
               Stats* stats);

}  // namespace common
