// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/explanation.h"

#include "common/output.h"
#include "common/strings.h"

namespace common {

Explanation::Explanation(const Options& options, bool is_implied)
    : is_on_(options.has("--explain") || options.has("--steps") || is_implied),
      last_step_(options.number("--steps", {0, INT64_MAX})) {}

void Explanation::say(std::string_view line) const {
  if (is_on_) note(line);
}

void Explanation::step(std::string_view line, std::string_view indent) {
  if (steps_ == last_step_) {
    say(cat("The explanation stops after ", counted(steps_, "step"),
            ", as --steps asks. The search goes on."));
    is_on_ = false;
  }
  say(cat(indent, "Step ", ++steps_, ": ", line));
}

}  // namespace common
