// Copyright 2026 The ai-course-solvers contributors.
// The two reasons for which a submission cannot be run at all.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "common/strings.h"

namespace grade {

constexpr char kNotGraded[] = "not graded: ";

inline bool is_not_graded(std::string_view fault) {
  return common::starts_with(fault, kNotGraded);
}

// The student's fault, such as a compile error. The mark is 0.
struct Rejected : std::runtime_error {
  explicit Rejected(const std::string& fault, std::string said = "")
      : std::runtime_error(fault), messages(std::move(said)) {}

  std::string messages;  // from the compiler or the like, for the report
};

// Something is missing on the grader's machine, so there is no mark. Every
// other exception, such as that of a full disk, is taken in the same way.
struct NotGraded : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace grade
