// Copyright 2026 The ai-course-solvers contributors.
// What the grader has asked for, apart from the problems and the outputs.
#pragma once

#include <optional>
#include <string>

#include "tests/tools/grade/system/process.h"

namespace grade {

struct Settings {
  Limits limits;  // for a run
  Paths starters;
  std::optional<std::string> python;
  bool lint;
  fs::path shared;  // a temporary folder that all jobs can use
};

}  // namespace grade
