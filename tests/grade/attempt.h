// Copyright 2026 The ai-course-solvers contributors.
// One submission on one problem.
#pragma once

#include <string>

#include "tests/grade/assignments.h"

namespace grade {

struct Attempt {
  std::string fault;   // one line; empty if it passed
  std::string answer;  // what came back
};

// It needs an empty `folder` and a process of its own, as run_limited() does.
Attempt attempt(const std::string& submission, const Assignment& assignment,
                const Problem& problem, const std::string& folder,
                double seconds);

}  // namespace grade
