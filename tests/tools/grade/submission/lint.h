// Copyright 2026 The ai-course-solvers contributors.
// --lint: what cpplint or pylint finds in a student's own source files.
#pragma once

#include <tuple>

#include "tests/tools/grade/problems/assignment.h"
#include "tests/tools/grade/settings.h"

namespace grade {

struct Lint {
  auto fields() { return std::tie(has_run, findings, verdict); }

  bool has_run = false;
  Words findings = {};
  Verdict verdict = {};  // of a linter that failed, which costs nobody a mark
};

// No linter is run if the main file, `source`, is not source code. The
// neighbours of a file that `is_lone` may be anybody's, so they are not linted.
// Throws NotGraded if the linter is missing or fails.
Lint lint(const fs::path& root, const fs::path& source, bool is_lone,
          const Assignment& assignment, const Settings& settings,
          const fs::path& scratch);

}  // namespace grade
