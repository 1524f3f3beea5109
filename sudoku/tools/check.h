// Copyright 2026 The ai-course-solvers contributors.
// Judging other people's grids by the rules.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <utility>

#include "common/tools/check.h"
#include "sudoku/formats.h"
#include "sudoku/solve.h"

namespace sudoku {

class Checker {
 public:
  // `solve` gives what the method makes of the clues. With kSearch, it is used
  // only to learn whether there is a solution.
  Checker(const Grid& clues, Method method,
          std::function<std::optional<Grid>()> solve)
      : clues_(clues), method_(method), result_(std::move(solve)) {}

  // With a `strict` form, the file must be one answer in exactly that form.
  common::Fault check_file(std::string_view bytes, std::optional<Form> strict);

  // An empty `answer` stands for "no solution possible".
  common::Fault check(const std::optional<Grid>& answer);

 private:
  common::Fault check_rules(const Grid& answer) const;

  // A solver need not notice that a digit has no place left. Its result then
  // depends on the order of its steps, so we follow the hidden singles that the
  // answer chose.
  bool hidden_singles_stall_at(const Grid& answer) const;

  Grid clues_;
  Method method_;
  common::Once<std::optional<Grid>> result_;
};

}  // namespace sudoku
