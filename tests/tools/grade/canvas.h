// Copyright 2026 The ai-course-solvers contributors.
// Canvas's download of an assignment's submissions, and its gradebook.
#pragma once

#include <string>
#include <vector>

#include "tests/tools/grade/marking.h"

namespace grade {

// One submission for each student in a .zip or a folder, sorted by name. Throws
// common::BadInput.
std::vector<Submission> read_class(const fs::path& download, Pool* pool);

// The CSV that Canvas imports, with the marks in a column called `title`.
std::string gradebook(const std::string& title,
                      const std::vector<Submission>& submissions,
                      const std::vector<Mark>& marks, double points,
                      size_t total);

}  // namespace grade
