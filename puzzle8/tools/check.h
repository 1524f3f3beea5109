// Copyright 2026 The ai-course-solvers contributors.
// Judging other people's paths by replaying them.
#pragma once

#include <optional>

#include "common/text/numbers.h"
#include "common/tools/verdict.h"
#include "puzzle8/board.h"

namespace puzzle8 {

// `fewest` is the length of a shortest path, and empty if there is none. An
// empty `answer` stands for "None".
common::Fault check_path(const Board& initial, const Board& goal,
                         std::optional<size_t> fewest,
                         const std::optional<common::Numbers>& answer);

}  // namespace puzzle8
