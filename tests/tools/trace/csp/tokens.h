// Copyright 2026 The ai-course-solvers contributors.
// The words and signs of one line of a constraint problem.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/error.h"
#include "common/read/lines.h"

namespace trace::csp {

// Signs such as ≠ and ∧ come out as != and "and", and keywords in lower case.
class Tokens {
 public:
  explicit Tokens(const common::Line& line);

  // It is empty at the end of the line.
  const std::string& peek(size_t ahead = 0) const;
  bool is_name(size_t ahead = 0) const;
  bool is_number() const;
  std::string next();
  // Moves on if this token is next.
  bool take(std::string_view token);
  void expect(std::string_view token);

  int64_t line() const { return line_.number; }
  size_t place() const { return next_; }
  // The text from that place to here, as it was typed.
  std::string typed_from(size_t place) const;

  common::BadInput error(const std::string& cause) const {
    return common::BadInput(cause, line_.number);
  }
  common::BadInput unexpected(const std::string& expected) const;

 private:
  common::Line line_;
  std::vector<std::string> tokens_;
  std::vector<std::string_view> typed_;
  size_t next_ = 0;
};

}  // namespace trace::csp
