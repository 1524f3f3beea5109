// Copyright 2026 The ai-course-solvers contributors.
// The one rule for an answer file: it holds one answer and nothing else.
#pragma once

#include <optional>
#include <string_view>

#include "common/numbers.h"
#include "common/read/lines.h"

namespace common {

constexpr std::string_view kNone = "None";
constexpr std::string_view kNoSolutionPossible = "no solution possible";

// How an answer is written.
struct Shape {
  size_t size = 0;   // how many items it has; 0 for any number
  size_t width = 0;  // how many make a row, if it has rows
  // The characters that are cells, in lower case. If there are none, the items
  // are whole numbers.
  std::string_view signs = {};
};

// The answer's items, each with the number of its line, or nothing if the
// answer is None or "no solution possible". They point into the `text`, which
// is plain. Throws BadInput at any other word or sign, or at a second answer.
std::optional<Lines> answer_items(std::string_view text, const Shape& shape);

// The same for a file whose items are numbers. If every item is a whole row,
// as in 2134 3421 1342 4213, each digit is a number.
std::optional<Numbers> read_answer(std::string_view bytes, const Shape& shape);

}  // namespace common
