// Copyright 2026 The ai-course-solvers contributors.
// Keeps a student's program away from everything but its own folder. On Linux,
// Landlock guards the files, and a filter of system calls guards the rest.
#pragma once

#include <string>

#include "tests/tools/grade/system/files.h"

namespace grade {

// What a command may use, besides the system's own files.
struct Access {
  Paths installed;  // It may read these, less any guarded file that is in them.
  Paths readable;
  Paths writable;
};

// From now on, commands are confined. They cannot read the `guarded` paths,
// even where those lie among the system's files. Throws common::BadInput if
// this machine cannot confine a process.
void start_confining(const Paths& guarded);

// The folders of our PATH whose programs such a command may start.
std::string usable_path(const Access& access);

// Confines this process and all that it starts, for good. False on a failure.
// It does nothing unless start_confining() has been called.
bool confine(const Access& access);

}  // namespace grade
