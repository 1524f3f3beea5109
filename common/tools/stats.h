// Copyright 2026 The ai-course-solvers contributors.
// What --stats prints.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace common {

class Stopwatch {
 public:
  double seconds() const { return now() - start_; }

 private:
  static double now();
  double start_ = now();
};

class Stats {
 public:
  void add_nodes(int64_t count) { nodes_ += count; }
  // Adds a line between `nodes` and `seconds`.
  void add(std::string_view name, int64_t value);
  void report() const;

 private:
  Stopwatch stopwatch_;
  int64_t nodes_ = 0;
  std::string others_;
};

}  // namespace common
