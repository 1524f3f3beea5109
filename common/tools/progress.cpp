// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/progress.h"

#include <unistd.h>

#include <cstdio>

namespace common {

Progress::Progress() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

void Progress::show(std::string_view text) {
  const double seconds = stopwatch_.seconds();
  std::fprintf(stderr, "\r%.*s, %.0f s\x1b[K", static_cast<int>(text.size()),
               text.data(), seconds);
  due_ = seconds + 0.2;
  shown_ = true;
}

void Progress::clear() {
  if (shown_) std::fputs("\r\x1b[K", stderr);
  shown_ = false;
}

}  // namespace common
