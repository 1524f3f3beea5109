// Copyright 2026 The ai-course-solvers contributors.
// --batch and --jobs: a problem a line in, an answer a line out, in order.
#pragma once

#include <cstdint>
#include <string>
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
  // Adds the line that `solve` returns for line.text, or says why there is none
  // if it throws BadInput or LimitReached.
  template <typename Solve>
  void add(const BatchLine& line, Solve solve) {
    try {
      text += solve(text_of(line));
      text += '\n';
    } catch (const BadInput& error) {
      add_error(line, error);
    } catch (const LimitReached& limit) {
      text += cat("undecided: line ", line.number, ": ", limit.what(), '\n');
      worsen(Exit::kUndecided);
    }
  }

  void add_error(const BatchLine& line, const BadInput& error);
  // A bad line outranks an undecided one.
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
};

// A solver from a function that maps a line's text, and a count of nodes to add
// to, to its answer.
template <typename Solve>
class EachLine : public BatchSolver {
 public:
  explicit EachLine(Solve solve_line) : solve_line_(solve_line) {}

  void solve(const std::vector<BatchLine>& lines,
             Answers* answers) const override {
    for (const BatchLine& line : lines) {
      answers->add(line, [&](std::string_view text) {
        return solve_line_(text, &answers->nodes);
      });
    }
  }

 private:
  Solve solve_line_;
};

// --jobs, or else the number of cores.
size_t job_count(const Options& options);

// Obeys --batch, --jobs and -o. A thread takes about `chunk_bytes` of input at
// a time: little for slow problems, to share them out, and much for quick ones.
Exit run_batch(const Options& options, BatchSolver* solver, size_t chunk_bytes,
               Stats* stats);

}  // namespace common
