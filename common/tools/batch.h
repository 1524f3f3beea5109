// Copyright 2026 The ai-course-solvers contributors.
// --batch and --jobs: each line is a problem, and gets a line with its answer.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "common/error.h"
#include "common/text/line_reader.h"
#include "common/text/strings.h"
#include "common/tools/options.h"
#include "common/tools/stats.h"

namespace common {

// Throws BadInput if the line was too long to keep.
inline std::string_view text_of(const BatchLine& line) {
  if (!line.text.empty()) return line.text;
  throw BadInput("the line is longer than the limit of 64 KiB");
}

// The answers to one chunk of lines.
struct Answers {
  void add_error(const BatchLine& line, const BadInput& error);
  // For the exit code, a bad line counts before an undecided one.
  void worsen(Exit kind) {
    if (exit != Exit::kError && kind != Exit::kAnswered) exit = kind;
  }

  std::string text;
  int64_t errors = 0;
  int64_t nodes = 0;
  Exit exit = Exit::kAnswered;
};

class BatchSolver {
 public:
  virtual ~BatchSolver() = default;
  // Turns a chunk's lines into problems. It sees the chunks in order, and an
  // empty one at the end. By default each line that is not blank is a problem.
  virtual void gather(Chunk* chunk, bool at_end);
  // Called from several threads at once. A line's answer must not depend on
  // which other lines come with it.
  virtual void solve(const std::vector<BatchLine>& lines,
                     Answers* answers) const = 0;
  // How much input a thread should take after a line of this length. Slow
  // problems should come a few at a time, so that all threads get a share.
  virtual size_t chunk_bytes(size_t line_bytes) const = 0;
};

// A solver that calls a function for each line. The function gets the line's
// text, adds to a count of nodes, and returns the answer.
class EachLine : public BatchSolver {
 public:
  using Solve = std::function<std::string(std::string_view, int64_t*)>;
  EachLine(Solve solve_line, std::function<size_t(size_t)> chunk_bytes)
      : solve_line_(std::move(solve_line)),
        chunk_bytes_(std::move(chunk_bytes)) {}

  void solve(const std::vector<BatchLine>& lines,
             Answers* answers) const override;
  size_t chunk_bytes(size_t line_bytes) const override {
    return chunk_bytes_(line_bytes);
  }

 private:
  Solve solve_line_;
  std::function<size_t(size_t)> chunk_bytes_;
};

// --jobs, or else the number of cores.
size_t job_count(const Options& options);

// Obeys --batch, --jobs and -o.
Exit run_batch(const Options& options, BatchSolver* solver, Stats* stats);

}  // namespace common
