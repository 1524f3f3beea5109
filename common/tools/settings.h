// Copyright 2026 The ai-course-solvers contributors.
// The options that several programs share, as typed values. Each program adds
// its own in its tools/settings.h. A constructor throws BadInput for a bad
// value, so that is refused before any work starts.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/tools/options.h"

namespace common {

struct Settings {
  explicit Settings(const Options& options);

  std::vector<std::string> arguments;
  std::vector<std::string> answer_files;  // after --check
  bool strict;
};

// The settings of puzzle8, kenken and sudoku.
struct PuzzleSettings : Settings {
  explicit PuzzleSettings(const Options& options);

  std::optional<int64_t> steps;  // how many to explain, if any are
  std::optional<int64_t> max_nodes;
  std::optional<int64_t> count;
  bool solved;
  std::optional<std::string> output;  // -o
  std::string batch;
  std::optional<int64_t> jobs;
  int64_t generate;
  int64_t seed;
};

// A whole explanation can have millions of steps.
constexpr int64_t kUsualSteps = 1000;

}  // namespace common
