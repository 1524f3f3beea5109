// Copyright 2026 The ai-course-solvers contributors.
// Makes a submission ready to run.
#pragma once

#include "tests/tools/grade/problems/assignment.h"
#include "tests/tools/grade/submission/submission.h"

namespace grade {

// Adds the starter files to the program's root, and builds its source there if
// it needs that. It `is_main` if it is the student's likeliest program. Throws
// Rejected or NotGraded.
void build(Program* program, bool is_main, const Assignment& assignment,
           const Paths& starters, const fs::path& scratch);

}  // namespace grade
