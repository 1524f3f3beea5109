// Copyright 2026 The ai-course-solvers contributors.
// driver.py, which runs a student's Python. The build turns it into a string.
#pragma once

#include "tests/tools/grade/system/files.h"

namespace grade {

// The exit codes of a program that an exception has ended.
constexpr int kBadSyntax = 65, kCrashed = 70;

constexpr char kDriverName[] = "grade-driver.py";

// Writes the driver into the folder, and returns its path.
inline fs::path write_driver(const fs::path& folder) {
  put_file(folder / kDriverName,
#include "driver.py.inc"
  );  // NOLINT(whitespace/parens)
  return folder / kDriverName;
}

}  // namespace grade
