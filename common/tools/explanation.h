// Copyright 2026 The ai-course-solvers contributors.
// A search told in numbered steps on standard error: --explain and --steps.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace common {

class Explanation {
 public:
  Explanation() = default;  // this one says nothing
  // It tells so many `steps`, or nothing at all without a number.
  explicit Explanation(std::optional<int64_t> steps) : last_step_(steps) {}

  // Callers ask this first, so that a silent search builds no sentences.
  bool is_on() const { return last_step_.has_value(); }
  void say(std::string_view line) const;
  // Starts the next step, or ends the explanation if the last one is over.
  void step(std::string_view line, std::string_view indent = "");

 private:
  std::optional<int64_t> last_step_;
  int64_t steps_ = 0;
};

}  // namespace common
