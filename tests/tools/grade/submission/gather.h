// Copyright 2026 The ai-course-solvers contributors.
// Makes our own copy of a submission's files.
#pragma once

#include <vector>

#include "tests/tools/grade/problems/assignment.h"
#include "tests/tools/grade/settings.h"
#include "tests/tools/grade/submission/submission.h"

namespace grade {

// Whether it is one file, and not a folder, an archive or a student's uploads.
bool is_lone_file(const Submission& submission);

// Copies or unpacks one of `all` the submissions into the new folder `root`,
// and returns the programs in it, relative to that. Throws Rejected or
// NotGraded.
Paths gather(const Submission& submission, const std::vector<Submission>& all,
             const Assignment& assignment, const Settings& settings,
             const fs::path& root, const fs::path& scratch);

}  // namespace grade
