// Copyright 2026 The ai-course-solvers contributors.
// A line of a --batch file.
#pragma once

#include <optional>
#include <string_view>

#include "sudoku/grid.h"

namespace sudoku {

// Nothing for a header, which only the first line can be. Throws
// common::BadInput.
std::optional<Grid> read_batch_line(std::string_view bytes, bool is_first);

}  // namespace sudoku
