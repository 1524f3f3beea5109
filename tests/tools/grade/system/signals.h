// Copyright 2026 The ai-course-solvers contributors.
// Lets Ctrl-C end the grading tidily, with no process or folder left behind.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

namespace grade {

// Thrown once we have been told to stop.
struct Stopped {};

// From now on, Ctrl-C and the like are only noted.
void watch_signals();
// The signal that has asked us to stop, or 0.
int stop_signal();
// wait4() for any child, for a twentieth of a second at most.
pid_t wait_briefly(int* status, rusage* usage);

}  // namespace grade
