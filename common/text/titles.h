// Copyright 2026 The ai-course-solvers contributors.
// Which lines a reader may pass over: those that have words, and too few cells
// to be a damaged or unknown form of the problem.
#pragma once

#include <string>
#include <string_view>

namespace common {

// How a problem is written.
struct Shape {
  std::string_view signs;  // the characters that are cells
  size_t row;              // the number of cells in a row
  bool has_runs;           // whether cells may stand without spaces, as in x-o
};

// A word has two different letters side by side, and is not mostly `signs`.
// A date counts as a word too.
bool is_word(std::string_view token, std::string_view signs = "");

// None, null, NaN or NA, in any case.
bool is_null(std::string_view token);

bool is_title(std::string_view line, const Shape& shape);

// Puts spaces in place of the labels and notes around a line's rows, but keeps
// its brackets. A line that has no whole row only loses its label.
std::string without_words(std::string_view line, const Shape& shape);

}  // namespace common
