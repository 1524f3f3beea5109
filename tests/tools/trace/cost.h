// Copyright 2026 The ai-course-solvers contributors.
// The numbers of graphs and trees.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace trace {

using Cost = int64_t;  // in millionths, so that sums and ties are exact
constexpr Cost kInfinite = INT64_MAX / 2;

inline Cost sum(Cost a, Cost b) { return std::min(a + b, kInfinite); }

// Reads inf, or a number from 0 with up to six decimals. With nine digits
// before them, even a path through every node has a cost that fits in a Cost.
std::optional<Cost> read_cost(std::string_view text, size_t max_digits = 9);
std::string write_cost(Cost cost);

}  // namespace trace
