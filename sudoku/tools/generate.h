// Copyright 2026 The ai-course-solvers contributors.
// New puzzles with one solution.
#pragma once

#include <deque>
#include <optional>

#include "common/random.h"
#include "sudoku/solve.h"

namespace sudoku {

class Generator {
 public:
  // If `needs` is given, it is the weakest method that solves the puzzles.
  // Without any one of its clues, a puzzle would have several solutions or need
  // a stronger method.
  Generator(std::optional<Method> needs, common::Random* random)
      : needs_(needs), random_(random) {}

  struct Made {
    Grid clues;
    Grid solution;
  };
  // Puzzles are made many at a time, but each call leaves `random` where making
  // them one by one would. No other code may use it between two calls.
  Made next();

 private:
  struct Dug : Made {
    common::Random after;  // as it was just after this puzzle was drawn
  };

  Grid draw_solution();
  // Takes clues out of random full grids, as long as the method still solves
  // them. It works on many grids together, to keep all the bulk engine's lanes
  // busy.
  void dig();

  std::optional<Method> needs_;
  common::Random* random_;
  std::deque<Dug> dug_;
  size_t at_once_ = 1;
};

}  // namespace sudoku
