// Copyright 2026 The ai-course-solvers contributors.
// A search told in numbered steps on standard error. It is on with --explain,
// and with --steps and --arcs, which say how to explain.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "common/options.h"

namespace common {

class Explanation {
 public:
  Explanation() = default;  // this one says nothing
  explicit Explanation(const Options& options);

  // Callers ask this first, so that a silent search builds no sentences.
  bool is_on() const { return is_on_; }
  void say(std::string_view line) const;
  // Starts the next step, or ends the explanation if the last one is over.
  void step(std::string_view line, std::string_view indent = "");

 private:
  bool is_on_ = false;
  std::optional<int64_t> last_step_;
  int64_t steps_ = 0;
};

}  // namespace common
