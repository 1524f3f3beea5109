// Copyright 2026 The ai-course-solvers contributors.
// The tictactoe command line.
#pragma once

#include "common/program.h"

namespace tictactoe {

common::Program program();

}  // namespace tictactoe
