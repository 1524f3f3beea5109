// Copyright 2026 The ai-course-solvers contributors.
// New puzzles with one solution.
#pragma once

#include <algorithm>
#include <deque>
#include <numeric>
#include <optional>
#include <vector>

#include "common/tools/latin_square.h"
#include "common/tools/options.h"
#include "common/tools/random.h"
#include "sudoku/bulk/engine.h"
#include "sudoku/solve.h"
#include "sudoku/tools/cells.h"

namespace sudoku {

inline const common::Names kMethods = {"ac3", "hidden", "search"};

inline bool is_solved_by(const Grid& clues, Method method) {
  const std::optional<Grid> result = solve(clues, method);
  return result && count_unknown(*result) == 0;
}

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
  Made next() {
    while (true) {
      if (dug_.empty()) dig();
      const Dug puzzle = dug_.front();
      dug_.pop_front();
      *random_ = puzzle.after;
      if (!needs_ || needs_ == Method::kAc3) return puzzle;
      if (!is_solved_by(puzzle.clues, needs_ == Method::kSearch
                                          ? Method::kHidden
                                          : Method::kAc3))
        return puzzle;
    }
  }

 private:
  struct Dug : Made {
    common::Random after;  // as it was just after this puzzle was drawn
  };

  // Takes clues out of random full grids, as long as the method still solves
  // them. It works on many grids together, to keep all the bulk engine's lanes
  // busy.
  void dig() {
    const Method method = needs_.value_or(Method::kSearch);
    std::vector<std::array<Cell, kCells>> orders(at_once_);
    for (std::array<Cell, kCells>& order : orders) {
      Grid full;
      std::copy_n(common::random_latin_square(9, 3, random_).begin(), kCells,
                  full.begin());
      std::iota(order.begin(), order.end(), 0);
      random_->shuffle(&order);
      dug_.push_back({{full, full}, *random_});
    }
    std::vector<bulk::Task> fewer(at_once_);
    for (int step = 0; step < kCells; ++step) {
      for (size_t i = 0; i < at_once_; ++i) {
        fewer[i] = {dug_[i].clues};
        fewer[i].grid[orders[i][step]] = 0;
      }
      if (method == Method::kSearch) bulk::solve_all(&fewer, 2);
      for (size_t i = 0; i < at_once_; ++i) {
        const bool is_solved = method == Method::kSearch
                                   ? fewer[i].solutions == 1
                                   : is_solved_by(fewer[i].grid, method);
        if (is_solved) dug_[i].clues = fewer[i].grid;
      }
    }
    if (method == Method::kSearch)
      at_once_ = std::min<size_t>(2 * at_once_, 128);
  }

  std::optional<Method> needs_;
  common::Random* random_;
  std::deque<Dug> dug_;
  size_t at_once_ = 1;
};

}  // namespace sudoku
