// Copyright 2026 The ai-course-solvers contributors.
// The Linux calls behind confine.h. On other systems they only fail.
#pragma once

#include "tests/tools/grade/system/files.h"

namespace grade {

struct Rules {
  Paths readable;
  Paths writable;
  bool shares_memory;  // A process pool keeps its locks in /dev/shm.
};

// The version of Landlock that the kernel has, or 0.
int landlock_version();

// Leaves this process no other files, no network and no powers of root. False
// on a failure.
bool restrict_self(const Rules& rules);

}  // namespace grade
