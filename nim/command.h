// Copyright 2026 The ai-course-solvers contributors.
// The nim command line.
#pragma once

#include "common/program.h"

namespace nim {

common::Program program();

}  // namespace nim
