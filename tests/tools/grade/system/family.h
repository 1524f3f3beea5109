// Copyright 2026 The ai-course-solvers contributors.
// A look at the processes that a run has started.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace grade {

struct Member {
  pid_t id;
  pid_t parent;
  pid_t group;
  bool is_working;  // running, or waiting its turn for a core or a disk
  double cpu_seconds;
  int64_t bytes;   // of memory in use
  bool has_ended;  // and waits only for its parent to notice
};

// The processes in `group`, and any others that descend from this process. It
// finds none on a system without /proc, such as macOS.
std::vector<Member> family(pid_t group);

}  // namespace grade
