// Copyright 2026 The ai-course-solvers contributors.
// Exit codes, and the exceptions that lead to them.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "common/strings.h"

namespace common {

enum class Exit { kAnswered = 0, kNoSolution = 1, kError = 2, kUndecided = 3 };

// A problem, answer or command line that cannot be read. Exit 2.
class BadInput : public std::invalid_argument {
 public:
  explicit BadInput(const std::string& cause, int64_t line = 0)
      : std::invalid_argument(cause), line_(line) {}

  // Counted from 1; 0 if no single line is to blame.
  int64_t line() const { return line_; }

 private:
  int64_t line_;
};

// A search or a listing that would pass a stated limit. Exit 3.
class LimitReached : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline LimitReached out_of_nodes(int64_t nodes) {
  return LimitReached(cat("gave up after ", counted(nodes, "node"),
                          "; raise --max-nodes to go on"));
}

}  // namespace common
