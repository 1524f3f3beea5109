// Copyright 2026 The ai-course-solvers contributors.
// What every program does around its own work: it reads the command line,
// chooses a mode, and turns a fault into one line and an exit code.
#pragma once

#include <exception>
#include <functional>
#include <string_view>
#include <vector>

#include "common/output.h"
#include "common/tools/options.h"
#include "common/tools/stats.h"

namespace common {

template <typename Settings>
using Action = Exit (*)(const Settings& settings, Stats* stats);

// One thing that a program can be asked to do. Options are spelled as the
// Options class lists them. --help, --version and --stats go with every mode.
struct Mode {
  std::string_view selector;    // empty for the default mode, which is last
  std::string_view companions;  // the other options that it obeys
  size_t max_arguments;
  std::function<Exit(const Options&, Stats*)> run;
  // What to type instead of giving this mode an argument or another mode.
  std::string_view advice = "see --help";
};

// Makes the program's Settings from the options, and then runs the action.
template <typename Settings>
auto with_settings(Action<Settings> action) {
  return [action](const Options& options, Stats* stats) {
    return action(Settings(options), stats);
  };
}

struct Program {
  std::string_view name;
  std::string_view help;
  std::vector<Mode> modes;  // the first whose selector is given runs
};

// Returns the exit code for main().
int run(const Program& program, int argc, char** argv);

// Writes one line to standard error, after the program's name.
void remark(std::string_view line);

// Prints the line for a fault that ends the program, and gives its exit code.
Exit report(const std::exception& fault);

// Tells a person at the keyboard that the program is about to read from there.
void say_if_waiting(std::string_view path);

LimitReached out_of_nodes(int64_t nodes);

// Prints None, and gives the exit code for a problem with no solution.
Exit print_none();

}  // namespace common
