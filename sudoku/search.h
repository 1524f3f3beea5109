// Copyright 2026 The ai-course-solvers contributors.
// Backtracking search that propagates after every guess.
#pragma once

#include <cstdint>
#include <optional>

#include "sudoku/branching.h"
#include "sudoku/hidden_singles.h"
#include "sudoku/observer.h"

namespace sudoku {

template <typename Observer>
class Search {
 public:
  // It stops at `limit` solutions.
  Search(int64_t limit, Observer* observer)
      : limit_(limit), observer_(observer) {}

  // The domains must have been through AC-3 and hidden singles.
  void run(const Domains& domains) {
    if (branching_.test_units(domains, true, observer_)) backtrack(domains);
  }
  int64_t solutions() const { return solutions_; }
  const Grid& first_solution() const { return first_solution_; }

 private:
  // True once there are enough solutions.
  bool backtrack(const Domains& domains) {
    const std::optional<Cell> cell = branching_.choose_cell(domains);
    if (!cell) {
      if (solutions_ == 0) first_solution_ = decided_cells(domains);
      return ++solutions_ >= limit_;
    }
    for (const int digit : domains[*cell]) {
      observer_->guess(*cell, digit, domains[*cell]);
      Domains next = domains;
      bool alive = assign(&next, *cell, digit, observer_) &&
                   place_hidden_singles(&next, observer_);
      alive = branching_.test_units(next, alive, observer_);
      if (alive && backtrack(next)) return true;
      observer_->retract(*cell, digit);
    }
    return false;
  }

  int64_t limit_;
  Observer* observer_;
  Branching branching_;
  int64_t solutions_ = 0;
  Grid first_solution_{};
};

}  // namespace sudoku
