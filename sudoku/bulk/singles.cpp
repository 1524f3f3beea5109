// Copyright 2026 The ai-course-solvers contributors.
// AC-3 takes an arc off its queue thousands of times for one grid, nearly
// always to no effect. What it decides does not depend on the order of its
// steps: a cell gets a digit once its three units hold the other eight. So here
// we keep just the digits that each unit holds.
#include "sudoku/bulk/singles.h"

#include <algorithm>
#include <array>
#include <utility>

namespace sudoku::bulk {
namespace {

// NOLINTBEGIN(whitespace/indent_namespace)
constexpr auto kUnitsOfCell = [] {
  std::array<std::array<Unit, 3>, kCells> units{};
  for (Cell cell = 0; cell < kCells; ++cell) units[cell] = units_of(cell);
  return units;
}();
// NOLINTEND

class Singles {
 public:
  explicit Singles(Grid* grid) : grid_(*grid) {}

  // Each of these three is false on a contradiction.
  bool place_clues() {
    for (Cell cell = 0; cell < kCells; ++cell) {
      if (grid_[cell] == 0) {
        open_[count_++] = cell;
      } else if (!place(cell, grid_[cell])) {
        return false;
      }
    }
    return true;
  }

  // Goes on until no open cell has just one digit left.
  bool place_naked() {
    for (int before = -1; before != count_;) {
      before = std::exchange(count_, 0);
      for (int i = 0; i < before; ++i) {
        const Cell cell = open_[i];
        const DigitSet left = digits_left(cell);
        if (grid_[cell] != 0) continue;
        if (left.empty()) return false;
        if (left.is_single()) {
          place(cell, left.lowest());
        } else {
          open_[count_++] = cell;
        }
      }
    }
    return true;
  }

  // Places the digits that now have only one place in some unit.
  bool place_hidden() {
    ByUnit once = held_;
    ByUnit twice = held_;
    Domains left;
    for (int i = 0; i < count_; ++i) {
      left[i] = digits_left(open_[i]);
      for (const Unit unit : kUnitsOfCell[open_[i]]) {
        twice[unit] = twice[unit] | (once[unit] & left[i]);
        once[unit] = once[unit] | left[i];
      }
    }
    if (std::count(once.begin(), once.end(), kAllDigits) < kUnitCount)
      return false;
    for (int i = 0; i < count_; ++i) {
      const auto [row, column, block] = kUnitsOfCell[open_[i]];
      const DigitSet only_here =
          left[i] - (twice[row] & twice[column] & twice[block]);
      if (!only_here.empty() && !place(open_[i], only_here.lowest()))
        return false;
    }
    return true;
  }

  int open_cells() const { return count_; }

 private:
  using ByUnit = std::array<DigitSet, kUnitCount>;

  DigitSet digits_left(Cell cell) const {
    const auto [row, column, block] = kUnitsOfCell[cell];
    return kAllDigits - (held_[row] | held_[column] | held_[block]);
  }

  bool place(Cell cell, int digit) {
    if (!digits_left(cell).contains(digit)) return false;
    grid_[cell] = digit;
    for (const Unit unit : kUnitsOfCell[cell]) held_[unit].insert(digit);
    return true;
  }

  Grid& grid_;
  ByUnit held_{};
  std::array<Cell, kCells> open_{};  // as place_naked() last left them
  int count_ = 0;
};

}  // namespace

bool place_singles(Method method, Grid* grid) {
  Singles singles(grid);
  if (!singles.place_clues() || !singles.place_naked()) return false;
  for (int before = 0;
       method == Method::kHidden && singles.open_cells() != before;) {
    before = singles.open_cells();
    if (!singles.place_hidden() || !singles.place_naked()) return false;
  }
  return true;
}

}  // namespace sudoku::bulk
