// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/generate.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "common/grids/latin_square.h"
#include "common/tools/generate.h"
#include "sudoku/bulk/engine.h"
#include "sudoku/bulk/singles.h"
#include "sudoku/formats.h"
#include "sudoku/tools/settings.h"

namespace sudoku {
namespace {

// The method is kAc3 or kHidden.
bool is_solved_by(Grid grid, Method method) {
  return bulk::place_singles(method, &grid) && count_unknown(grid) == 0;
}

}  // namespace

Generator::Made Generator::next() {
  while (true) {
    if (dug_.empty()) dig();
    const Dug puzzle = dug_.front();
    dug_.pop_front();
    *random_ = puzzle.after;
    if (!needs_ || needs_ == Method::kAc3) return puzzle;
    if (!is_solved_by(puzzle.clues, needs_ == Method::kSearch ? Method::kHidden
                                                              : Method::kAc3))
      return puzzle;
  }
}

// Every full grid belongs to one level, which its fingerprint decides. So two
// levels never share a solution, whatever their seeds are.
Grid Generator::draw_solution() {
  while (true) {
    Grid full;
    std::copy_n(common::random_latin_square(9, 3, random_).begin(), kCells,
                full.begin());
    if (!needs_) return full;
    const uint64_t print = common::fingerprint(write_grid(full, Form::kLine));
    if (static_cast<Method>(print % kMethods.size()) == needs_) return full;
  }
}

void Generator::dig() {
  const Method method = needs_.value_or(Method::kSearch);
  std::vector<std::array<Cell, kCells>> orders(at_once_);
  for (std::array<Cell, kCells>& order : orders) {
    const Grid full = draw_solution();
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
  if (method == Method::kSearch) at_once_ = std::min<size_t>(2 * at_once_, 128);
}

}  // namespace sudoku
