// Copyright 2026 The ai-course-solvers contributors.
// Splits the 15 tiles into groups by where the goal wants them, and finds each
// group's table.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzle8/board.h"
#include "puzzle8/patterns/table.h"

namespace puzzle8 {

constexpr int kMaxGroups = 4;

// Groups of up to 4, 6 and 7 tiles. Each size takes far longer to build than
// the one before, and prunes far more.
enum class TableSize { kSmall, kMedium, kLarge };

// Groups that are turned or mirrored copies of each other share one table.
struct Group {
  CellSet homes;
  const PatternTable* table;
  std::array<uint8_t, kMaxCells> view;  // the table's name for each cell
};

// One of two ways to split the tiles: `transposed` picks the second.
std::vector<Group> partition(Cell goal_blank, TableSize size, bool transposed);

}  // namespace puzzle8
