// Copyright 2026 The ai-course-solvers contributors.
// --lint: what cpplint or pylint finds in a student's own source files.
#pragma once

#include <optional>

#include "tests/tools/grade/problems/assignment.h"
#include "tests/tools/grade/settings.h"

namespace grade {

// One line for each finding, or nothing if the main file, `source`, is not
// source code. The neighbours of a file that `is_lone` may be anybody's, so
// they are not linted. Throws NotGraded if the linter is missing or fails.
std::optional<Words> lint(const fs::path& root, const fs::path& source,
                          bool is_lone, const Assignment& assignment,
                          const Settings& settings, const fs::path& scratch);

}  // namespace grade
