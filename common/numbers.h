// Copyright 2026 The ai-course-solvers contributors.
// Whole numbers, and lists of them as people type them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/lines.h"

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

// The items of [1, 2], (1,2), 1 2 or name = [1, 2], each with the number of its
// line. Throws BadInput if an item is missing or a bracket has no partner.
Lines list_items(const Lines& lines);

// The numbers of such a list in an argument or a reply.
Numbers read_numbers(std::string_view typed, std::string_view what);

}  // namespace common
