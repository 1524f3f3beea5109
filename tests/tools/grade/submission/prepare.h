// Copyright 2026 The ai-course-solvers contributors.
// Takes one submission from its files to programs that are ready to run.
#pragma once

#include <tuple>
#include <vector>

#include "tests/tools/grade/settings.h"
#include "tests/tools/grade/submission/lint.h"
#include "tests/tools/grade/submission/submission.h"

namespace grade {

struct Prepared {
  auto fields() { return std::tie(verdict, sources, programs, lint); }

  Verdict verdict;  // right if there are programs
  Paths sources;    // The likeliest is first.
  // Those of the first four, unless the assignment needs all. A Python file
  // may come again, for Python 2.
  std::vector<Program> programs = {};
  Lint lint = {};
};

// Gathers, lints and builds one of `all` the submissions, in the new folder
// `root`. Call it only in a job of the Pool. Throws Rejected or NotGraded.
Prepared prepare(const Submission& submission,
                 const std::vector<Submission>& all,
                 const Assignment& assignment, const Settings& settings,
                 const fs::path& root, const fs::path& scratch);

}  // namespace grade
