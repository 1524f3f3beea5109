// Copyright 2026 The ai-course-solvers contributors.
// The command line of grade, as typed values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/tools/options.h"
#include "tests/tools/grade/problems/assignment.h"
#include "tests/tools/grade/system/process.h"

namespace grade {

// One of the programs that a handout asks for.
struct Part {
  Assignment assignment;
  double points;  // what full marks are worth
};

struct Settings {
  // Throws common::BadInput.
  explicit Settings(const common::Options& options);

  double total_points() const;

  std::string title;  // the assignments, as they were listed
  Choices choices;
  std::vector<Part> parts;
  Words submissions;
  std::optional<std::string> download;  // --class
  Words only;

  Limits limits = {};  // for a run
  Paths starters;
  std::optional<std::string> python;
  std::optional<int64_t> jobs;
  bool lint;
  bool is_confined;

  std::optional<std::string> gradebook;
  std::optional<std::string> report;
  bool has_points;  // whether --points was given
  bool writes_zeros;

  fs::path shared;  // a temporary folder that all jobs can use
};

}  // namespace grade
