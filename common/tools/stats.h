// Copyright 2026 The ai-course-solvers contributors.
// What --stats prints.
#pragma once

#include <chrono>  // NOLINT(build/c++11)
#include <cinttypes>
#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

#include "common/text/strings.h"

namespace common {

class Stopwatch {
 public:
  double seconds() const {
    return std::chrono::duration<double>(Clock::now() - start_).count();
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

// Runs an action as its scope ends, so that a search that gives up by throwing
// is still counted.
template <typename Action>
class AtExit {
 public:
  explicit AtExit(Action action) : action_(action) {}
  AtExit(const AtExit&) = delete;
  AtExit& operator=(const AtExit&) = delete;
  ~AtExit() { action_(); }

 private:
  Action action_;
};

class Stats {
 public:
  void add_nodes(int64_t count) { nodes_ += count; }
  // Adds a line between `nodes` and `seconds`.
  void add(std::string_view name, int64_t value) {
    others_ += cat(name, ": ", value, '\n');
  }

  void report() const {
    std::fprintf(stderr, "nodes: %" PRId64 "\n%sseconds: %.6f\n", nodes_,
                 others_.c_str(), stopwatch_.seconds());
  }

 private:
  Stopwatch stopwatch_;
  int64_t nodes_ = 0;
  std::string others_;
};

}  // namespace common
