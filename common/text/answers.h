// Copyright 2026 The ai-course-solvers contributors.
// The one rule for answer files: whatever might be an attempt at an answer is
// judged, or else the reader throws BadInput.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/text/numbers.h"
#include "common/text/text.h"
#include "common/text/titles.h"

namespace common {

template <typename Value>
struct Answer {
  int64_t line;
  std::optional<Value> value;  // nothing if it says that there is no solution
};

// An answer that is a list of numbers, or None.
struct ListShape {
  std::string_view item;  // for messages: "a move"
  size_t size;            // 0 for any
  size_t width = 0;       // of its rows, if it is a grid
  // The problem's own numbers, which a program may repeat.
  std::vector<Numbers> problem = {};
  // Among unknown words, a single number up to this one might be an answer.
  int64_t largest = -1;
};

// The answers in a file. There is at least one.
std::vector<Answer<Numbers>> read_answers(std::string_view bytes,
                                          const ListShape& shape);

// Where the answer is a grid: what might be an answer of `size` numbers in the
// titles, notes and comments of normalized text.
std::vector<Answer<Numbers>> answers_beside_grids(std::string_view text,
                                                  const Shape& grid,
                                                  size_t size);

}  // namespace common
