// Copyright 2026 The ai-course-solvers contributors.
// Grids as people type and save them. The readers throw common::BadInput.
#pragma once

#include <optional>
#include <string_view>

#include "sudoku/formats.h"
#include "sudoku/tools/cells.h"

namespace sudoku {

constexpr char kExpectedCell[] = "; expected 1 to 9, or one of 0 * . _ - x";

Puzzle read_puzzle(std::string_view bytes);
// A grid, or nothing for "no solution possible".
std::optional<Grid> read_answer(std::string_view bytes);

}  // namespace sudoku
