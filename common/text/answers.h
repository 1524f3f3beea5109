// Copyright 2026 The ai-course-solvers contributors.
// The one rule for answer files: every answer in them is judged. The readers
// throw BadInput.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/text/numbers.h"
#include "common/text/text.h"

namespace common {

// The lines of normalized text that a program printed, without those typed at a
// prompt. Refuses the output of a program that crashed.
std::vector<Line> printed_lines(std::string_view text);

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
  // The problem's own numbers, which a title may repeat.
  std::vector<Numbers> problem = {};
};

// One answer at least.
std::vector<Answer<Numbers>> read_answers(std::string_view bytes,
                                          const ListShape& shape);

}  // namespace common
