// Copyright 2026 The ai-course-solvers contributors.
// --report: a page for each student, fit to be sent to them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tests/tools/grade/marking.h"

namespace grade {

// Whose each submission is, such as "alice" for class/alice/nim.py. The names
// all differ, and can be used for files.
Words report_names(const std::vector<Submission>& submissions,
                   const Assignment& assignment);

std::string report_page(const std::string& title, const Submission& submission,
                        const Mark& mark, const Assignment& assignment,
                        std::optional<double> points);

}  // namespace grade
