// Copyright 2026 The ai-course-solvers contributors.
// The sudoku command line.
#pragma once

#include "common/program.h"

namespace sudoku {

common::Program program();

}  // namespace sudoku
