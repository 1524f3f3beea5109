// Copyright 2026 The ai-course-solvers contributors.
// Judging other people's paths by replaying them.
#pragma once

#include <optional>
#include <string_view>

#include "common/numbers.h"
#include "common/tools/check.h"
#include "puzzle8/board.h"

namespace puzzle8 {

// `fewest` finds the length of a shortest path, where there is one. An empty
// `answer` stands for "None".
common::Fault check_path(const Board& initial, const Board& goal,
                         common::Once<size_t>* fewest,
                         const std::optional<common::Numbers>& answer);

common::Fault check_file(const Board& initial, const Board& goal,
                         common::Once<size_t>* fewest, std::string_view bytes,
                         bool strict = false);

}  // namespace puzzle8
