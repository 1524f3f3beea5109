// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/stats.h"

#include <cinttypes>
#include <cstdio>

#include "common/text/strings.h"

namespace common {
void Stats::add(std::string_view name, int64_t value) {
  others_ += cat(name, ": ", value, '\n');
}

void Stats::report() const {
  std::fprintf(stderr, "nodes: %" PRId64 "\n%sseconds: %.6f\n", nodes_,
               others_.c_str(), stopwatch_.seconds());
}

}  // namespace common
