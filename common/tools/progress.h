// Copyright 2026 The ai-course-solvers contributors.
// A line on the terminal that shows that a long run is alive.
#pragma once

#include <unistd.h>

#include <cstdio>
#include <string_view>

#include "common/tools/stats.h"

namespace common {

// It shows nothing in the first second, or if standard error is not a terminal.
class Progress {
 public:
  Progress() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  // Whether it is time to call show().
  bool is_due() const { return on_terminal_ && stopwatch_.seconds() >= due_; }
  void show(std::string_view text) {
    const double seconds = stopwatch_.seconds();
    std::fprintf(stderr, "\r%.*s, %.0f s\x1b[K", static_cast<int>(text.size()),
                 text.data(), seconds);
    due_ = seconds + 0.2;
    shown_ = true;
  }

  // Call before writing anything else to the terminal.
  void clear() {
    if (shown_) std::fputs("\r\x1b[K", stderr);
    shown_ = false;
  }

 private:
  Stopwatch stopwatch_;
  bool on_terminal_;
  double due_ = 1;
  bool shown_ = false;
};

}  // namespace common
