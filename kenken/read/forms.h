// Copyright 2026 The ai-course-solvers contributors.
// A reader for each form of puzzle. Each returns nothing if the text is in
// another form, and throws common::BadInput if the text has a fault.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/text/strings.h"
#include "common/text/text.h"
#include "common/text/titles.h"
#include "kenken/puzzle.h"

namespace kenken {

using common::BadInput;
using common::cat;
using common::is_digit;
using common::is_one_of;

// Reads a puzzle in any of the forms.
Puzzle read_puzzle(std::string_view bytes);

using Lines = std::vector<common::Line>;
std::optional<Puzzle> read_cage_list(const Lines& lines);
std::optional<Puzzle> read_keen_id(const Lines& lines);
std::optional<Puzzle> read_cage_lines(const Lines& lines);
std::optional<Puzzle> read_letter_map(const Lines& lines);

bool is_title(std::string_view line);

// A line outside the puzzle must be a title or its size. Otherwise this throws.
void pass_over(const common::Line& line, const Puzzle& puzzle);

// Whether a line holds clues of a letter map, and could not be one of its rows.
bool is_clue_line(const common::Line& line);

// The operation that a sign, None or null stands for.
std::optional<Op> op_named(std::string_view name);

BadInput second_puzzle(int64_t line);

}  // namespace kenken
