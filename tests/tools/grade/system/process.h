// Copyright 2026 The ai-course-solvers contributors.
// Runs one program within limits, and leaves none of its processes behind.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tests/tools/grade/system/confine.h"
#include "tests/tools/grade/verdict.h"

namespace grade {

using Words = std::vector<std::string>;

struct Command {
  Words words;  // the program's path, and then its arguments
  fs::path folder;
  std::string input = {};
  Words environment = {};  // NAME=value
  Access access = {};      // besides the work folder
  // The grader's own command is not confined, and gets our whole environment.
  bool is_trusted = false;
  // If this is given, the command's time starts once it has written to this
  // file. Until then it has three times as much.
  fs::path start_file = {};
};

// The time and the memory are those of all the command's processes together.
struct Limits {
  double cpu_seconds;
  double idle_seconds;  // spent asleep, or waiting for something
  int64_t memory_mib;
  int64_t file_mib;  // for each file that it writes, and each output stream
};

struct Outcome {
  bool has_exited() const { return ending.how == End::kExited; }
  bool is_success() const { return ending.is(End::kExited, 0); }
  // These are a shell's codes for a program that is missing or cannot start.
  bool has_started() const {
    return !ending.is(End::kExited, 126) && !ending.is(End::kExited, 127);
  }
  // The last line of the errors, which usually names the cause.
  std::string last_error() const;

  Ending ending;
  bool read_input = false;
  bool left_children = false;
  std::string out;  // as file_start() gives it
  std::string err;  // as file_ends() gives it
};

// The part of a scratch folder that commands may write. It is their HOME too.
inline fs::path work_folder(const fs::path& scratch) {
  return scratch / "work";
}

// Keeps the command's streams in the folder `scratch`. Every child of this
// process is taken for the command's, so call it only in a job of the Pool.
Outcome run_limited(const Command& command, const Limits& limits,
                    const fs::path& scratch);

// Runs one of the system's tools, such as the compiler, with generous limits.
// It may write in its folder. The command's first word is its name. Throws
// NotGraded if it is missing or cannot start.
Outcome run_tool(Command command, const fs::path& scratch,
                 int64_t file_mib = 256);

}  // namespace grade
