// Copyright 2026 The ai-course-solvers contributors.
// Grids as people type and save them. The readers throw common::BadInput.
#pragma once

#include <string_view>
#include <vector>

#include "common/text/answers.h"
#include "sudoku/formats.h"

namespace sudoku {

Puzzle read_puzzle(std::string_view bytes);

// Each grid other than an echo of the clues, and each claim that there is no
// solution. There is at least one.
std::vector<common::Answer<Grid>> read_answers(std::string_view bytes,
                                               const Grid& clues);

// A problem of a batch: the first field with 81 cells, or else a whole grid.
Grid read_batch_problem(std::string_view bytes);

}  // namespace sudoku
