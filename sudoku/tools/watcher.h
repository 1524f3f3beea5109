// Copyright 2026 The ai-course-solvers contributors.
// The observer behind --stats and --explain.
#pragma once

#include <cstdint>

#include "sudoku/grid.h"
#include "sudoku/tools/explain.h"

namespace sudoku {

struct Watcher {
  void remove(Cell cell, int digit, Cell peer, DigitSet left) {
    ++removals;
    if (explainer != nullptr) explainer->remove(cell, digit, peer, left);
  }
  void hidden_single(Unit unit, int digit, Cell cell) {
    ++hidden_singles;
    if (explainer != nullptr) explainer->hidden_single(unit, digit, cell);
  }
  void no_place(Unit unit, int digit) const {
    if (explainer != nullptr) explainer->no_place(unit, digit);
  }
  void crowded(Unit unit, DigitSet digits, const Domains& domains) const {
    if (explainer != nullptr) explainer->crowded(unit, digits, domains);
  }
  void guess(Cell cell, int digit, DigitSet options) {
    ++nodes;
    if (explainer != nullptr) explainer->guess(cell, digit, options);
  }
  void retract(Cell cell, int digit) const {
    if (explainer != nullptr) explainer->retract(cell, digit);
  }

  Explainer* explainer = nullptr;
  int64_t nodes = 0;
  int64_t removals = 0;
  int64_t hidden_singles = 0;
};

}  // namespace sudoku
