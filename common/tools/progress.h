// Copyright 2026 The ai-course-solvers contributors.
// The line that shows that a long run is alive.
#pragma once

#include <string>

#include "common/tools/stats.h"

namespace common {

// It shows nothing in the first second, or if standard error is not a terminal.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  // Whether it is time to call show().
  bool is_due() const { return on_terminal_ && stopwatch_.seconds() >= due_; }
  void show(const std::string& text);
  // Call it before writing anything else to the terminal.
  void clear();

 private:
  Stopwatch stopwatch_;
  bool on_terminal_;
  double due_ = 1;
  bool is_shown_ = false;
};

}  // namespace common
