// Copyright 2026 The ai-course-solvers contributors.
// Times whole processes side by side, after checking what they print. A time is
// CPU time, which other work on the machine disturbs less than it does a clock.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/sandbox.h"

namespace bench {

// How often each command is timed: $ROUNDS, or else 5.
int rounds();

struct ProblemSet {
  std::string name;
  std::vector<std::string> problems;  // one line each
};

// The lines of a file that are not blank or comments.
ProblemSet read_set(const std::string& path);
// The lines that a command prints.
ProblemSet generate_set(const std::string& name, const std::string& command);

// Whether a line of output answers the problem with that index.
using Verifier = std::function<bool(size_t, std::string_view)>;

// Runs `PROGRAM --batch` on one thread and on two, and $PEER if it is set, in
// turn for $ROUNDS rounds. Prints a row with the best time of each. Only the
// gain from a second thread is measured by the clock. Throws if an answer is
// wrong.
void race(const std::string& program, const ProblemSet& set,
          const Verifier& verify);
void print_race_heading();

// Runs a command, and puts its CPU time in the result's `seconds`. Throws if
// the command fails.
tests::Result timed_run(const tests::Sandbox& box, const std::string& command);
// The same for the quickest of $ROUNDS runs.
tests::Result best_run(const tests::Sandbox& box, const std::string& command);

}  // namespace bench
