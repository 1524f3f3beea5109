// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/progress.h"

#include <unistd.h>

#include <cstdio>
#include <string>

namespace common {

Progress::Progress() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

void Progress::show(const std::string& text) {
  const double seconds = stopwatch_.seconds();
  std::fprintf(stderr, "\r%s, %.0f s\x1b[K", text.c_str(), seconds);
  due_ = seconds + 0.2;
  is_shown_ = true;
}

void Progress::clear() {
  if (is_shown_) std::fputs("\r\x1b[K", stderr);
  is_shown_ = false;
}

}  // namespace common
