// Copyright 2026 The ai-course-solvers contributors.
// The command line of nim.
#pragma once

#include "common/tools/program.h"
#include "nim/tools/settings.h"

namespace nim {

// Reads the command line and runs `homework`, unless an option such as --check
// asks for other work. Returns the exit code.
int run_command(int argc, char** argv, common::Action<Settings> homework);

}  // namespace nim
