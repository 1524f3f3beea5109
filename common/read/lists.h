// Copyright 2026 The ai-course-solvers contributors.
// Lists of numbers as people type them.
#pragma once

#include <string_view>

#include "common/numbers.h"
#include "common/read/lines.h"

namespace common {

// The items of [1, 2], (1,2), 1 2 or name = [1, 2], each with the number of its
// line. Throws BadInput if an item is missing or a bracket has no partner.
Lines list_items(const Lines& lines);

// The numbers of such a list in an argument or a reply.
Numbers read_numbers(std::string_view typed, std::string_view what);

}  // namespace common
