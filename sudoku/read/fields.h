// Copyright 2026 The ai-course-solvers contributors.
// What a piece of text means in a grid.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sudoku {

constexpr std::string_view kCellSigns = "0123456789*._-";
constexpr std::string_view kSpacing = " \t,;|/\\'\"[](){}";

// The digit in a field such as 7, 7.0, * or None; 0 for an unknown cell.
std::optional<int> cell_value(std::string_view field);

// Whether a token is a row or a whole grid without spaces.
bool is_run_of_rows(std::string_view token);

// Whether a line is a title, a note or code around the grid.
bool is_prose(std::string_view line);

// The line without "Row 3:", "grid =", "np.array" and the like around its
// cells.
std::string_view without_wrapping(std::string_view line);

// The first character that is not a cell sign, quoted for a message. There must
// be one.
std::string quote_bad_sign(std::string_view run);

}  // namespace sudoku
