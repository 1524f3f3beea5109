// Copyright 2026 The ai-course-solvers contributors.
// Strict integers, and lists of them as people type and print them.
#pragma once

#include <cstdint>
#include <optional>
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

// Whether 142 is one number or, as in the board 142 305 678, three cells.
enum class DigitRuns { kOneNumber, kCells };

// Reads [1, 2], (1,2), 1 2, rows on several lines, name = [1, 2] and the like.
// Throws BadInput, which calls an item `what`.
Numbers read_numbers(std::string_view bytes, std::string_view what,
                     DigitRuns runs = DigitRuns::kOneNumber);

// The same for an answer file, which may also have a title or say None.
std::optional<Numbers> read_numbers_or_none(
    std::string_view bytes, std::string_view what,
    DigitRuns runs = DigitRuns::kOneNumber);

}  // namespace common
