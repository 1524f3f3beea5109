// Copyright 2026 The ai-course-solvers contributors.
// Grids as people type and save them. The readers throw common::BadInput.
#pragma once

#include <string_view>
#include <vector>

#include "common/text/answers.h"
#include "sudoku/formats.h"

namespace sudoku {

Puzzle read_puzzle(std::string_view bytes);

// Each grid, and each "no solution possible". One at least.
std::vector<common::Answer<Grid>> read_answers(std::string_view bytes);

// A problem of a batch: the first field with 81 cells, or else a whole grid.
Grid read_batch_problem(std::string_view bytes);

}  // namespace sudoku
