// Copyright 2026 The ai-course-solvers contributors.
// Whole numbers from text.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace common {

using Numbers = std::vector<int64_t>;

struct Range {
  int64_t min = INT64_MIN;
  int64_t max = INT64_MAX;
};

// Reads a sign and decimal digits, and nothing else. Throws BadInput, which
// calls the number `what` and blames `line`.
int64_t parse_integer(std::string_view text, std::string_view what,
                      Range range = {}, int64_t line = 0);

}  // namespace common
