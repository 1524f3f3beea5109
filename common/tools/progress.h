// Copyright 2026 The ai-course-solvers contributors.
// A line on the terminal that shows that a long run is alive.
#pragma once

#include <string_view>

#include "common/tools/stats.h"

namespace common {

// Silent for the first second, and always if standard error is not a terminal.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  // Whether it is time to call show().
  bool is_due() const { return on_terminal_ && stopwatch_.seconds() >= due_; }
  void show(std::string_view text);
  // Call before writing anything else to the terminal.
  void clear();

 private:
  Stopwatch stopwatch_;
  bool on_terminal_;
  double due_ = 1;
  bool shown_ = false;
};

}  // namespace common
