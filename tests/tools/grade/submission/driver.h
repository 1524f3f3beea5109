// Copyright 2026 The ai-course-solvers contributors.
// The text of driver.py, which the build turns into a string.
#pragma once

namespace grade {

// The exit code of a program that an exception has ended.
constexpr int kCrashed = 70;

constexpr char kDriver[] =
#include "driver.py.inc"
    ;  // NOLINT(whitespace/semicolon)

}  // namespace grade
