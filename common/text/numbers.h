// Copyright 2026 The ai-course-solvers contributors.
// Strict integers, and lists of them as people type and print them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/text/text.h"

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

// Reads [1, 2], (1,2), 1 2, rows on several lines, name = [1, 2] and the like.
// Throws BadInput, which calls an item `what`. In a grid of some `width`, rows
// may lack spaces, as in 142 305 678. Any of the `blanks` stands for 0.
Numbers read_list(const std::vector<Line>& lines, std::string_view what,
                  size_t width = 0, std::string_view blanks = "");

// Reads such a list from the bytes of a file or an argument.
Numbers read_numbers(std::string_view bytes, std::string_view what);

}  // namespace common
