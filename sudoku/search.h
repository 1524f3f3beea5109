// Copyright 2026 The ai-course-solvers contributors.
// Backtracking search that propagates after every guess.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "sudoku/grid.h"
#include "sudoku/hidden_singles.h"
#include "sudoku/observer.h"
#include "sudoku/pigeonhole.h"

namespace sudoku {

template <typename Observer>
class Search {
 public:
  // It stops at `limit` solutions.
  Search(int64_t limit, Observer* observer)
      : limit_(limit), observer_(observer) {}

  // The domains must have been through AC-3 and hidden singles.
  void run(const Domains& domains) {
    if (units_have_room(domains, observer_)) branch(domains);
  }

  int64_t solutions() const { return solutions_; }
  const Grid& first_solution() const { return first_solution_; }

 private:
  // True once there are enough solutions.
  bool branch(const Domains& domains) {
    const std::optional<Cell> cell = choose_cell(domains);
    if (!cell) {
      if (solutions_ == 0) first_solution_ = decided_cells(domains);
      return ++solutions_ >= limit_;
    }
    for (const int digit : domains[*cell]) {
      observer_->guess(*cell, digit, domains[*cell]);
      Domains next = domains;
      if (!assign(&next, *cell, digit, observer_) ||
          !place_hidden_singles(&next, observer_)) {
        NoObserver already_told;
        units_have_room(next, &already_told);  // to learn where it failed
      } else if (units_have_room(next, observer_) && branch(next)) {
        return true;
      }
      observer_->retract(*cell, digit);
    }
    return false;
  }

  template <typename Listener>
  bool units_have_room(const Domains& domains, Listener* listener) {
    bool room = true;
    for (Unit unit = 0; unit < kUnitCount; ++unit) {
      const std::optional<DigitSet> digits = find_crowding(domains, unit);
      if (!digits) continue;
      if (room) listener->crowded(unit, *digits, domains);
      ++failures_[unit];
      room = false;
    }
    return room;
  }

  // Fewest values first, weighted toward units that have failed before. That
  // draws the search to the hard part of a grid and away from the free parts.
  std::optional<Cell> choose_cell(const Domains& domains) const {
    std::optional<Cell> best;
    int64_t best_size = 1;
    int64_t best_weight = 0;
    for (Cell cell = 0; cell < kCells; ++cell) {
      if (domains[cell].is_single()) continue;
      int64_t weight = 1;
      for (const Unit unit : units_of(cell)) weight += failures_[unit];
      if (domains[cell].size() * best_weight < best_size * weight) {
        best = cell;
        best_size = domains[cell].size();
        best_weight = weight;
      }
    }
    return best;
  }

  int64_t limit_;
  Observer* observer_;
  std::array<int64_t, kUnitCount> failures_{};
  int64_t solutions_ = 0;
  Grid first_solution_{};
};

}  // namespace sudoku
