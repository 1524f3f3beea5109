// Copyright 2026 The ai-course-solvers contributors.
// A reader for each form of puzzle. Each returns nothing if the text is in
// another form, and throws common::BadInput if the text has a fault.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "common/error.h"
#include "common/read/lines.h"
#include "common/strings.h"
#include "kenken/puzzle.h"

namespace kenken {

using common::BadInput;
using common::cat;
using common::Lines;

struct Reading {
  void add(Cage cage, int64_t line);

  std::vector<Cage> cages;
  std::vector<int64_t> cage_lines;  // where each cage stands
  Lines others;                     // the text above and below the puzzle
};

std::optional<Reading> read_cage_list(const Lines& lines);
std::optional<Reading> read_keen_id(const Lines& lines);
std::optional<Reading> read_cage_lines(const Lines& lines);
std::optional<Reading> read_letter_map(const Lines& lines);

// Whether a line starts as the clues of a letter map do, with "a:", "a =" or
// "a 12*".
bool is_clue_line(const common::Line& line);
// The game ID in a line, which may have a label, quotes or a link's address
// first.
std::optional<std::string_view> find_keen_id(std::string_view line);
// Whether a text has clues as a game ID has them, such as a3m12s1.
bool has_keen_clues(std::string_view text);

// The operation that a sign, None or null stands for.
std::optional<Op> op_named(std::string_view name);

BadInput second_puzzle(int64_t line);

}  // namespace kenken
