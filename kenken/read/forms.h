// Copyright 2026 The ai-course-solvers contributors.
// A reader for each form of puzzle. It gives nothing if the text is not in its
// form, and throws common::BadInput if the text is, but has a fault.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/text/strings.h"
#include "common/text/text.h"
#include "kenken/puzzle.h"

namespace kenken {

// Any of the forms.
Puzzle read_puzzle(std::string_view bytes);

std::optional<Puzzle> read_cage_list(const std::vector<common::Line>& lines);
std::optional<Puzzle> read_letter_map(const std::vector<common::Line>& lines);
std::optional<Puzzle> read_keen_id(const std::vector<common::Line>& lines);

inline std::optional<Op> op_for_sign(char sign) {
  if (sign == 'x' || sign == 'X') return Op::kMultiply;
  if (!common::is_one_of(sign, "=+-*/")) return std::nullopt;
  return static_cast<Op>(sign);
}

constexpr std::string_view kSecondPuzzle =
    "a second puzzle starts here; expected one, or --batch with one a line";

}  // namespace kenken
