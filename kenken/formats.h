// Copyright 2026 The ai-course-solvers contributors.
// Puzzles and answers as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/read/batch_rules.h"
#include "kenken/puzzle.h"

namespace kenken {

// Reads a puzzle in any of the forms in read/. Throws common::BadInput.
Puzzle read_puzzle(std::string_view bytes);
extern const common::BatchForm kBatchForm;
// A letter map needs several lines, so here a lone digit is not one.
Puzzle read_batch_line(const common::Line& line);

// "[[(3,'+'),0,1],...,[(1,None),14]]"
std::string write_puzzle(const Puzzle& puzzle);
// "[2,1,3,...]" or "None"
std::string write_answer(const std::optional<Solution>& solution);

// "12*", or "4" for a cage with no operation.
std::string clue_of(const Cage& cage);
// "the 12* cage at cell 5"
std::string cage_name(const Cage& cage);

}  // namespace kenken
