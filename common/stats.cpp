// Copyright 2026 The ai-course-solvers contributors.
#include "common/stats.h"

#include <unistd.h>

#include <chrono>  // NOLINT(build/c++11)
#include <cinttypes>
#include <cstdio>
#include <string>

#include "common/strings.h"

namespace common {

double Stopwatch::now() {
  const auto time = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double>(time).count();
}

void Stats::add(std::string_view name, int64_t value) {
  others_ += cat(name, ": ", value, '\n');
}

void Stats::report() const {
  std::fprintf(stderr, "nodes: %" PRId64 "\n%sseconds: %.6f\n", nodes_,
               others_.c_str(), stopwatch_.seconds());
}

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
