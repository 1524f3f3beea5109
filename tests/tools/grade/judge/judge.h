// Copyright 2026 The ai-course-solvers contributors.
// Decides whether a finished run has passed its problem. The answer itself is
// judged as --check would judge it.
#pragma once

#include <optional>
#include <string>

#include "tests/tools/grade/problems/assignment.h"
#include "tests/tools/grade/submission/submission.h"

namespace grade {

// For a program. `written` is its answer file, if there is one. The result's
// `call` is left empty.
Attempt judge_run(const Program& program, const Assignment& assignment,
                  const Problem& problem, const Outcome& outcome,
                  const std::optional<std::string>& written);

// For a module, from the `results` that driver.py has written.
Attempt judge_calls(const Program& program, const Assignment& assignment,
                    const Problem& problem, const Outcome& outcome,
                    const std::string& results);

}  // namespace grade
