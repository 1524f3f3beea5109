// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/stats.h"

#include <chrono>  // NOLINT(build/c++11)
#include <cinttypes>
#include <cstdio>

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

}  // namespace common
