// Copyright 2026 The ai-course-solvers contributors.
// --batch and --jobs: blocks of lines, solved on threads and printed in order.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/error.h"
#include "common/read/line_reader.h"
#include "common/tools/options.h"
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

// Throws BadInput if the line is longer than a batch allows.
void refuse_long_line(const Line& line);

// Whether a line has nothing but spaces, empty cells and a comment.
bool is_blank(std::string_view line);

// What a program must say about its own batches.
class BatchSolver {
 public:
  virtual ~BatchSolver() = default;

  // Leaves only the problems in a block. It sees the blocks in order, and an
  // empty one at the end.
  virtual void find_problems(Block* block, bool at_end) = 0;
  // How much input a thread should take after this problem. Slow problems
  // should come a few at a time, so that all threads get a share.
  virtual size_t block_bytes(std::string_view problem) const = 0;
  // Several threads call this at once. A problem's answer must not depend on
  // which others come with it.
  virtual void solve(const Lines& problems, Answers* answers) const = 0;
};

// A batch in which each line is a problem, apart from the blank ones and the
// titles above the first problem.
class LineSolver : public BatchSolver {
 public:
  void find_problems(Block* block, bool at_end) override;
  void solve(const Lines& problems, Answers* answers) const override;

 private:
  virtual bool is_title(std::string_view line) const = 0;
  // It adds to the count of `nodes`, and may throw BadInput or LimitReached.
  virtual std::string answer(std::string_view line, int64_t* nodes) const = 0;

  bool has_problem_ = false;
};

// --jobs, or else the number of cores.
size_t job_count(const Options& options);

// Obeys --batch, --jobs and -o.
Exit run_batch(const Options& options, BatchSolver* solver, Stats* stats);

}  // namespace common
