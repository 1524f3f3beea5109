// Copyright 2026 The ai-course-solvers contributors.
// A search told in numbered steps on standard error: --explain and --steps.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "common/tools/options.h"

namespace common {

class Explanation {
 public:
  Explanation() = default;  // this one says nothing
  // Either option turns it on. So does an option of the program's own, if the
  // program says that it `is_implied`.
  explicit Explanation(const Options& options, bool is_implied = false);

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
