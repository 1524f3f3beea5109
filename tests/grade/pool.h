// Copyright 2026 The ai-course-solvers contributors.
// Runs attempts side by side, each in a process and a folder of its own.
#pragma once

#include <sys/types.h>

#include <functional>
#include <map>
#include <string>

#include "tests/grade/attempt.h"

namespace grade {

// What a Pool throws when we are told to stop.
struct Stopped {};

class Pool {
 public:
  explicit Pool(size_t jobs);
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  // Ends what still runs, and removes the folders.
  ~Pool();

  // Waits for a free place, and starts `work` with its folder there. A later
  // call gives its result to `done`.
  void start(const std::function<Attempt(const std::string&)>& work,
             std::function<void(Attempt)> done);
  void finish() { wait_until(0); }

  std::function<void()> while_waiting = [] {};

 private:
  struct Running {
    std::string folder;
    std::function<void(Attempt)> done;
  };

  void wait_until(size_t most);

  size_t jobs_;
  std::string root_;
  size_t started_ = 0;
  std::map<pid_t, Running> running_;
};

}  // namespace grade
