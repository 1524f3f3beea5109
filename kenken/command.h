// Copyright 2026 The ai-course-solvers contributors.
// The kenken command line.
#pragma once

#include "common/program.h"

namespace kenken {

common::Program program();

}  // namespace kenken
