// Copyright 2026 The ai-course-solvers contributors.
// What every main does: pick a mode, run it, and turn faults into exit codes.
#pragma once

#include <string_view>
#include <vector>

#include "common/error.h"
#include "common/options.h"
#include "common/stats.h"

namespace common {

// One thing that a program can be asked to do. Options are spelled as the
// Options class lists them. --help and --stats go with every mode.
struct Mode {
  std::string_view selector;    // empty for the default mode, which is last
  std::string_view companions;  // the other options that it obeys
  size_t max_arguments;
  Exit (*run)(const Options& options, Stats* stats);
};

struct Program {
  std::string_view name;
  std::string_view help;
  std::vector<Mode> modes;  // the first whose selector is given runs
};

int run(const Program& program, int argc, char** argv);

// Ends a mode whose answer is None.
Exit print_none();

}  // namespace common
