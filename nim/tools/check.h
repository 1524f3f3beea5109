// Copyright 2026 The ai-course-solvers contributors.
// Judging other people's moves by the rules, whatever their tie-breaks.
#pragma once

#include <optional>
#include <string_view>

#include "common/numbers.h"
#include "common/tools/check.h"
#include "nim/piles.h"

namespace nim {

// Whether the numbers are the tokens and pile of a legal move.
common::Fault check_legal(const Piles& piles, const common::Numbers& numbers);

// Any winning move is right, and in a lost position any legal one. An empty
// `answer` stands for "None".
common::Fault check_move(const Piles& piles, Rules rules,
                         const std::optional<common::Numbers>& answer);

common::Fault check_file(const Piles& piles, Rules rules,
                         std::string_view bytes, bool strict = false);

}  // namespace nim
