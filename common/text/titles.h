// Copyright 2026 The ai-course-solvers contributors.
// The one rule for which lines a reader may pass over: those that are words,
// and hold too few cells to be a damaged or unknown form of the problem.
#pragma once

#include <string>
#include <string_view>

namespace common {

// What a problem is written with.
struct Shape {
  std::string_view signs;  // the characters that are cells
  size_t row;              // so many cells together are data
  bool has_runs;           // whether cells may stand without spaces, as in x-o
};

// Whether a token has two different letters together, and is not mostly cells.
// A date is a word too.
bool is_word(std::string_view token, std::string_view signs = "");

// Whether a line is only stars, ticks and the like, beyond ASCII.
bool is_symbols(std::string_view line);

// None, null, NaN or NA, in any case.
bool is_null(std::string_view token);

bool is_title(std::string_view line, const Shape& shape);

// A line that is no title, with spaces for the label, keys and notes around its
// rows. Brackets stay. So do words where there is no whole row, as they are
// damage that the reader should name.
std::string without_words(std::string_view line, const Shape& shape);

}  // namespace common
