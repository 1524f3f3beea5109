// Copyright 2026 The ai-course-solvers contributors.
// Runs one program on one problem, and judges what comes back.
#pragma once

#include "tests/tools/grade/settings.h"
#include "tests/tools/grade/submission/submission.h"

namespace grade {

// Call it only in a job of the Pool.
Attempt attempt(const Program& program, const Assignment& assignment,
                const Problem& problem, const Settings& settings,
                const fs::path& scratch);

}  // namespace grade
