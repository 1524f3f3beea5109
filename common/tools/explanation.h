// Copyright 2026 The ai-course-solvers contributors.
// A search told in numbered steps on standard error: --explain and --steps.
#pragma once

#include <cstdint>
#include <string_view>

#include "common/text/strings.h"
#include "common/tools/options.h"
#include "common/tools/output.h"

namespace common {

class Explanation {
 public:
  Explanation() = default;  // this one says nothing
  explicit Explanation(const Options& options)
      : is_on_(options.has("--explain")),
        last_step_(options.number("--steps", {0, INT64_MAX})) {
    if (last_step_ && !is_on_) throw BadInput("--steps needs --explain");
  }

  // Callers ask this first, so that a silent search builds no sentences.
  bool is_on() const { return is_on_; }

  void say(std::string_view line) const {
    if (is_on_) note(line);
  }

  // Starts the next step, or ends the explanation if the last one is over.
  void step(std::string_view line, std::string_view indent = "") {
    if (steps_ == last_step_) {
      say(cat("The explanation stops after ", counted(steps_, "step"),
              ", as --steps asks. The search goes on."));
      is_on_ = false;
    }
    say(cat(indent, "Step ", ++steps_, ": ", line));
  }

 private:
  bool is_on_ = false;
  std::optional<int64_t> last_step_;
  int64_t steps_ = 0;
};

}  // namespace common
