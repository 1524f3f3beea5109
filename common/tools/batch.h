// Copyright 2026 The ai-course-solvers contributors.
// --batch and --jobs: blocks of lines, solved on threads and printed in order.
#pragma once

#include <cstdint>
#include <functional>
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
  std::string text;
  int64_t problems = 0;
  int64_t errors = 0;
  int64_t undecided = 0;
  int64_t nodes = 0;
};

// Works them out. Several threads do such jobs at once.
using Job = std::function<Answers()>;

// What stands in place of a bad problem's answer.
std::string error_line(int64_t line, const BadInput& error);

// Names them on standard error, if there are any.
void name_titles(const Titles& titles);

// What a program must say about its own batches.
class BatchSolver {
 public:
  explicit BatchSolver(const BatchForm& form) : rules(form) {}
  virtual ~BatchSolver() = default;

  // Finds the problems of a block, which lasts until the job is done. It sees
  // the blocks in order, and an empty one at the end. A problem's answer must
  // not depend on which others come with it.
  virtual Job take(Block* block, bool at_end) = 0;
  // Whether the run must end, because later answers could be out of place.
  virtual bool has_given_up() const { return false; }
  // How much input a thread should take after this problem. Slow problems
  // should come a few at a time, so that all threads get a share.
  virtual size_t block_bytes(std::string_view problem) const = 0;

  BatchRules rules;
};

// A batch in which each line is a problem, apart from the blank ones.
class LineSolver : public BatchSolver {
 public:
  using BatchSolver::BatchSolver;

  Job take(Block* block, bool at_end) override;

 private:
  Answers solve(const Lines& problems) const;
  // It adds to the count of `nodes`, and may throw BadInput or LimitReached.
  virtual std::string answer(const Line& line, int64_t* nodes) const = 0;
};

// --jobs, or else the number of cores.
size_t job_count(std::optional<int64_t> jobs);

// Obeys --batch, --jobs and -o.
Exit run_batch(const PuzzleSettings& settings, BatchSolver* solver,
               Stats* stats);

}  // namespace common
