// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/read/forms.h"

#include <utility>

namespace kenken {

void Reading::add(Cage cage, int64_t line) {
  cages.push_back(std::move(cage));
  cage_lines.push_back(line);
}

std::optional<Op> op_named(std::string_view name) {
  if (name == "x" || name == "X") return Op::kMultiply;
  if (name.size() == 1 && common::is_one_of(name[0], "=+-*/"))
    return static_cast<Op>(name[0]);
  return common::is_null(name) ? std::optional(Op::kNone) : std::nullopt;
}

BadInput second_puzzle(int64_t line) {
  return BadInput(
      "a second puzzle starts here; expected one, or --batch with one a line",
      line);
}

}  // namespace kenken
