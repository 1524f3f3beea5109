// Copyright 2026 The ai-course-solvers contributors.
// New puzzles with one solution.
#pragma once

#include <deque>
#include <optional>

#include "common/tools/options.h"
#include "common/tools/random.h"
#include "sudoku/solve.h"

namespace sudoku {

inline const common::Names kMethods = {"ac3", "hidden", "search"};

class Generator {
 public:
  // With `needs`, that is the weakest method that solves the puzzles. No clue
  // can be taken out without losing uniqueness or passing that level.
  Generator(std::optional<Method> needs, common::Random* random)
      : needs_(needs), random_(random) {}

  struct Made {
    Grid clues;
    Grid solution;
  };
  // It works ahead, but leaves the random numbers as if it did not. So nothing
  // else may draw any between two calls.
  Made next();

 private:
  struct Dug : Made {
    common::Random after;
  };

  void dig();

  std::optional<Method> needs_;
  common::Random* random_;
  std::deque<Dug> dug_;
  size_t at_once_ = 1;
};

}  // namespace sudoku
