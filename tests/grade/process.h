// Copyright 2026 The ai-course-solvers contributors.
// Runs one program within limits, and leaves nothing of it behind.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "common/tools/verdict.h"

namespace grade {

struct Command {
  std::vector<std::string> words;    // the program, and its arguments
  std::optional<std::string> input;  // without it, to read is a fault
};

struct Outcome {
  common::Fault fault;  // whatever it printed: it crashed, looped, flooded...
  int exit = 0;
  std::string out;
  std::string err;
};

// Runs the command in `folder`/work, which must exist. It takes every child of
// this process for the command's, so each run needs a process of its own.
Outcome run_limited(const Command& command, const std::string& folder,
                    double seconds);

// From now on, Ctrl-C and the like are only noted.
void watch_signals();
// The signal that asks us to stop, or 0.
int stop_signal();
// waitpid(), for a twentieth of a second at most.
pid_t wait_briefly(pid_t process, int* status);

// Up to just past the limit on answers. Nothing unless it is a regular file.
std::optional<std::string> file_start(const std::string& path);
void put_file(const std::string& path, const std::string& text);
// With all that is in it, whatever the permissions.
void remove_folder(const std::string& path);

}  // namespace grade
