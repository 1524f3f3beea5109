// Copyright 2026 The ai-course-solvers contributors.
// Each deduction with its reason, on standard error.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "sudoku/grid.h"

namespace sudoku {

// It has the events of NoObserver. Removals are told together, once they decide
// a cell.
class Explainer {
 public:
  explicit Explainer(const Grid& clues);

  void remove(Cell cell, int digit, Cell peer, DigitSet left);
  void hidden_single(Unit unit, int digit, Cell cell) const;
  void no_place(Unit unit, int digit) const;
  void crowded(Unit unit, DigitSet digits, const Domains& domains) const;
  void guess(Cell cell, int digit, DigitSet options);
  void retract(Cell cell, int digit);

  static void conclude(const std::optional<Grid>& result);

 private:
  void say(const std::string& sentence) const;

  std::array<std::array<Unit, 10>, kCells> removed_by_{};  // by cell and digit
  int depth_ = 0;
};

}  // namespace sudoku
