// Copyright 2026 The ai-course-solvers contributors.
// --report: a page for each student, fit to be sent to them.
#pragma once

#include <string>
#include <vector>

#include "tests/tools/grade/mark.h"

namespace grade {

// Each submission's page in the folder of --report. It is named after its
// owner, as alice.txt is for class/alice/nim.py. Throws common::BadInput if a
// file of that name holds anything but a page on these assignments.
Paths report_paths(const std::vector<Submission>& submissions,
                   const Settings& settings);

std::string report_page(const fs::path& path, const Result& result,
                        const Settings& settings);

}  // namespace grade
