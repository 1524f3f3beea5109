// Copyright 2026 The ai-course-solvers contributors.
// The puzzle8 command line.
#pragma once

#include "common/program.h"

namespace puzzle8 {

common::Program program();

}  // namespace puzzle8
