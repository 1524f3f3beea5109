// Copyright 2026 The ai-course-solvers contributors.
// Finds the answer in what a program has printed. A line counts if it ends in
// an answer or in a row of one, and all other lines are ignored.
#pragma once

#include <string>
#include <string_view>

#include "common/read/answer.h"

namespace grade {

// Each of these gives the answer as the program wrote it, less colour codes,
// prompts and labels. The text is empty if there is no answer.

// The last list of this shape, or None. Numbers without brackets count only if
// there is no other answer, since they may be a time or a count.
std::string last_list(std::string_view output, const common::Shape& shape);
// The last Sudoku, or the last line that says_no_solution().
std::string last_grid(std::string_view output);
bool says_no_solution(std::string_view line);
// All the boards of tic-tac-toe.
std::string all_boards(std::string_view output);

}  // namespace grade
