// Copyright 2026 The ai-course-solvers contributors.
// Judging other people's grids by the rules.
#pragma once

#include <optional>

#include "common/tools/verdict.h"
#include "sudoku/solve.h"

namespace sudoku {

class Checker {
 public:
  // `result` is what the method makes of the clues. For kSearch it only tells
  // whether there is a solution; the other methods have one right result.
  Checker(const Grid& clues, Method method, const std::optional<Grid>& result)
      : clues_(clues), method_(method), result_(result) {}

  // An empty `answer` stands for "no solution possible".
  common::Fault check(const std::optional<Grid>& answer) const;

 private:
  common::Fault check_rules(const Grid& answer) const;
  common::Fault check_progress(const Grid& answer) const;

  Grid clues_;
  Method method_;
  std::optional<Grid> result_;
};

}  // namespace sudoku
