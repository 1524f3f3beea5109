// Copyright 2026 The ai-course-solvers contributors.
// common::run() in the executables: a command with no option goes to the
// homework, and any other to one of the program's modes.
#pragma once

#include <exception>
#include <string_view>
#include <vector>

#include "common/program.h"
#include "common/tools/options.h"
#include "common/tools/stats.h"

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

// Each program's tools/command.cpp defines common::run() as a call to this. The
// definition is weak, so that the tests can link all five.
// Without a `homework`, the default mode takes those commands too.
int run(const Program& program, int argc, char** argv, Homework homework);

// Whether run() has been called. An entry point that is called from someone
// else's program has no limit on its work, and shows no progress.
bool in_program();

// Prints the line for a fault that ends the program, and gives its exit code.
Exit report(const std::exception& fault);

LimitReached out_of_nodes(int64_t nodes);

// Ends a mode whose answer is None.
Exit print_none();

}  // namespace common
