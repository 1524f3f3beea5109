// Copyright 2026 The ai-course-solvers contributors.
// Exit codes, and the exceptions that lead to them.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace common {

enum class Exit { kAnswered = 0, kNoSolution = 1, kError = 2, kUndecided = 3 };

// Input that cannot be read. Lines count from 1, and 0 stands for the whole.
class BadInput : public std::invalid_argument {
 public:
  explicit BadInput(const std::string& cause, int64_t line = 0)
      : std::invalid_argument(cause), line_(line) {}
  int64_t line() const { return line_; }

 private:
  int64_t line_;
};

// A problem that is too large to answer.
struct LimitReached : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace common
