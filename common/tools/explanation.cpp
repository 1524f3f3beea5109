// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/explanation.h"

#include "common/output.h"
#include "common/strings.h"

namespace common {

void Explanation::say(std::string_view line) const {
  if (is_on()) note(line);
}

void Explanation::step(std::string_view line, std::string_view indent) {
  if (steps_ == last_step_) {
    say(cat("The explanation stops after ", counted(steps_, "step"),
            ", and the search goes on. To see more, give --steps a larger "
            "number."));
    last_step_.reset();
  }
  say(cat(indent, "Step ", ++steps_, ": ", line));
}

}  // namespace common
