// Copyright 2026 The ai-course-solvers contributors.
// Takes all the submissions from their files to their marks in one part.
#pragma once

#include <vector>

#include "tests/tools/grade/mark.h"
#include "tests/tools/grade/system/pool.h"

namespace grade {

// One mark for each submission. Throws Stopped.
std::vector<Mark> mark_all(const std::vector<Submission>& submissions,
                           const Assignment& assignment,
                           const Settings& settings, Pool* pool);

}  // namespace grade
