// Copyright 2026 The ai-course-solvers contributors.
// The command line and standard output.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/error.h"

namespace common {

using Arguments = std::vector<std::string>;
using Homework = Exit (*)(const Arguments&);

// Runs the homework, and turns any fault into a message and an exit code.
int run(const char* name, int argc, char** argv, Homework homework);
void print(std::string_view text);

}  // namespace common
