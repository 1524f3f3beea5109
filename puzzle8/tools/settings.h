// Copyright 2026 The ai-course-solvers contributors.
// The command line of puzzle8, as typed values.
#pragma once

#include <optional>

#include "common/tools/settings.h"

namespace puzzle8 {

struct Settings : common::PuzzleSettings {
  explicit Settings(const common::Options& options)
      : PuzzleSettings(options), depth(options.number("--depth", {0, 31})) {}

  std::optional<int64_t> depth;
};

}  // namespace puzzle8
