// Copyright 2026 The ai-course-solvers contributors.
// A grid that is one run of 81 characters, perhaps with other columns around
// it.
#pragma once

#include <optional>
#include <string_view>

#include "common/error.h"
#include "common/read/batch_rules.h"
#include "sudoku/grid.h"

namespace sudoku {

// Reads the grid if the text starts with its 81 cells in one run.
bool read_run(std::string_view text, Grid* grid);

// The first field of the line that has 81 cells, or an empty text if none has.
// Throws common::BadInput if the puzzle is damaged or lost.
std::string_view find_run(const common::Line& line);

// Whether a text has as many cells as a row, which no title has.
bool has_cells(std::string_view text);

// The first field of the text that is a whole grid.
std::optional<common::Match> first_run(std::string_view text);

common::BadInput bad_cell(std::string_view found, int64_t line);

}  // namespace sudoku
