// Copyright 2026 The ai-course-solvers contributors.
// How each of the three readers begins to name its titles.
#pragma once

#include <string>
#include <vector>

#include "common/read/lines.h"
#include "common/strings.h"

namespace trace {

// "passed over lines 1 and 2"
inline std::string passed_over_lines(const common::Lines& titles) {
  std::vector<int64_t> numbers;
  for (const common::Line& title : titles) numbers.push_back(title.number);
  return common::cat("passed over line", numbers.size() > 1 ? "s " : " ",
                     common::in_words(numbers, "and"));
}

}  // namespace trace
