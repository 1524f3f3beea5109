// Copyright 2026 The ai-course-solvers contributors.
// What grade prints about a whole class.
#pragma once

#include <string>

#include "tests/tools/grade/mark.h"
#include "tests/tools/grade/records/uploads.h"

namespace grade {

std::string table(const Results& results, const Settings& settings);

// The lines for standard error: the linter's troubles and, with --class, how
// the class did and who is held.
Words overview(const Results& results, const Settings& settings);

// How many rows of the gradebook were `kept`, and which may be mistyped.
Words rows_to_look_at(const Gradebook& book, size_t kept,
                      const Uploads& uploads, const Settings& settings);

}  // namespace grade
