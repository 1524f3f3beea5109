// Copyright 2026 The ai-course-solvers contributors.
// What grade prints about a whole class.
#pragma once

#include <string>

#include "tests/tools/grade/mark.h"

namespace grade {

std::string table(const Results& results, const Settings& settings);

// The lines for standard error: the linter's troubles and, with --class, how
// the class did and who is held.
Words overview(const Results& results, const Settings& settings);

}  // namespace grade
