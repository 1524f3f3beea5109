// Copyright 2026 The ai-course-solvers contributors.
#include "common/stats.h"

#include <cinttypes>
#include <cstdio>
#include <ctime>

#include "common/strings.h"

namespace common {
namespace {

double now() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

}  // namespace

Stopwatch::Stopwatch() : start_(now()) {}

double Stopwatch::seconds() const { return now() - start_; }

void Stats::add(std::string_view name, int64_t value) {
  others_ += cat(name, ": ", value, '\n');
}

void Stats::report() const {
  std::fprintf(stderr, "nodes: %" PRId64 "\n%sseconds: %.6f\n", nodes_,
               others_.c_str(), stopwatch_.seconds());
}

}  // namespace common
