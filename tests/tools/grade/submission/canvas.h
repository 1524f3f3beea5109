// Copyright 2026 The ai-course-solvers contributors.
// Canvas's download of an assignment's submissions.
#pragma once

#include <vector>

#include "tests/tools/grade/submission/submission.h"
#include "tests/tools/grade/system/pool.h"

namespace grade {

// One submission for each student in a .zip or a folder, sorted by name. Throws
// common::BadInput.
std::vector<Submission> read_class(const fs::path& download, Pool* pool);

}  // namespace grade
