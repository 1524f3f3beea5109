// Copyright 2026 The ai-course-solvers contributors.
// --report: a page for each student, fit to be sent to them.
#pragma once

#include <string>
#include <vector>

#include "tests/tools/grade/results.h"

namespace grade {

// Each submission's page in the `folder`. It is named after its owner, as
// alice.txt is for class/alice/nim.py. Throws common::BadInput if a file of
// that name holds anything but a page on the assignments that `title` lists.
Paths report_paths(const fs::path& folder, const std::string& title,
                   const std::vector<Submission>& submissions,
                   const Parts& parts);

std::string report_page(const std::string& title, const fs::path& path,
                        const Submission& submission, const Parts& parts,
                        size_t who, bool shows_points);

}  // namespace grade
