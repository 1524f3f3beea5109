// Copyright 2026 The ai-course-solvers contributors.
// Runs the programs of a whole class side by side, on all the problems.
#pragma once

#include <vector>

#include "tests/tools/grade/mark.h"
#include "tests/tools/grade/system/pool.h"

namespace grade {

// The scores of each submission's programs, in their order, up to the first
// that has full marks, unless the assignment needs all. Throws Stopped.
std::vector<Scores> run_all(const std::vector<Prepared>& submissions,
                            const Assignment& assignment,
                            const Settings& settings, Pool* pool);

}  // namespace grade
