// Copyright 2026 The ai-course-solvers contributors.
// The steps that the algorithms report. This observer ignores them, at no cost.
#pragma once

#include "sudoku/grid.h"

namespace sudoku {

struct NoObserver {
  void remove(Cell /*cell*/, int /*digit*/, Cell /*peer*/, DigitSet /*left*/) {}
  void hidden_single(Unit /*unit*/, int /*digit*/, Cell /*cell*/) {}
  void no_place(Unit /*unit*/, int /*digit*/) {}
  void crowded(Unit /*unit*/, DigitSet /*digits*/, const Domains& /*all*/) {}
  void guess(Cell /*cell*/, int /*digit*/, DigitSet /*options*/) {}
  void retract(Cell /*cell*/, int /*digit*/) {}
};

// NOLINTBEGIN(whitespace/indent_namespace)
// One more event, which an observer may leave out: `added` arcs have just
// joined AC-3's queue, and it now holds `waiting` arcs.
template <typename Observer>
auto tell_queue(Observer* observer, size_t added, size_t waiting)
    -> decltype(observer->queue(added, waiting)) {
  observer->queue(added, waiting);
}
inline void tell_queue(void* /*observer*/, size_t /*added*/,
                       size_t /*waiting*/) {}
// NOLINTEND

}  // namespace sudoku
