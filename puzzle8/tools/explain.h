// Copyright 2026 The ai-course-solvers contributors.
// A search as a worked solution, on standard error.
#pragma once

#include <cstdint>
#include <optional>

#include "puzzle8/board.h"

namespace puzzle8 {

class Explainer {
 public:
  Explainer(const Board& initial, const Board& goal);

  void expand(const Board& board, int g, int h);
  static void keep(const Board& child, int g, int h);
  static void drop(const Board& child);
  void deepen(int bound, int64_t nodes_so_far);
  void conclude(const std::optional<Moves>& moves) const;

 private:
  Board initial_;
  Board goal_;
  int64_t steps_ = 0;
};

}  // namespace puzzle8
