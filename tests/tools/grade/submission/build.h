// Copyright 2026 The ai-course-solvers contributors.
// Makes a submission ready to run.
#pragma once

#include <optional>

#include "tests/tools/grade/problems/assignment.h"
#include "tests/tools/grade/settings.h"
#include "tests/tools/grade/submission/submission.h"

namespace grade {

// The nearest folder around `source` that has a Makefile. Both paths are
// relative to `root`.
std::optional<fs::path> makefile_folder(const fs::path& root,
                                        const fs::path& source);

// Adds the starter files to `root`, and builds `source` there if it needs that.
// Throws Rejected or NotGraded.
Program build(const fs::path& root, const fs::path& source,
              const Assignment& assignment, const Settings& settings,
              const fs::path& scratch);

}  // namespace grade
