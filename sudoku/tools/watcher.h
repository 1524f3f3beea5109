// Copyright 2026 The ai-course-solvers contributors.
// The observer behind --stats and --explain.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "common/tools/stats.h"
#include "sudoku/grid.h"

namespace sudoku {

class Watcher {
 public:
  // If it `explains`, it tells each deduction with its reason on standard
  // error. Removals are told together, once they decide a cell.
  Watcher(const Grid& clues, bool explains);

  void remove(Cell cell, int digit, Cell peer, DigitSet left);
  void hidden_single(Unit unit, int digit, Cell cell);
  void no_place(Unit unit, int digit) const;
  void crowded(Unit unit, DigitSet digits, const Domains& domains) const;
  void guess(Cell cell, int digit, DigitSet options);
  void retract(Cell cell, int digit);

  void conclude(const std::optional<Grid>& result) const;
  void report(common::Stats* stats) const;

 private:
  void say(const std::string& sentence) const;

  bool explains_;
  std::array<std::array<Unit, 10>, kCells> removed_by_{};  // by cell and digit
  int depth_ = 0;
  int64_t nodes_ = 0;
  int64_t removals_ = 0;
  int64_t hidden_singles_ = 0;
};

}  // namespace sudoku
