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

// The most tiles in a group. Each size takes far longer to build than the one
// before, but saves search.
enum class TableSize { kFour, kFive, kSix, kSeven };

// The size that will solve a board soonest, if its last round took so many
// `nodes` with the `current` one.
TableSize size_for_board(TableSize current, int64_t nodes);
// The size that solves so many random boards soonest.
TableSize size_for_batch(int64_t boards);

// Groups that are turned or mirrored copies of each other share one table.
struct Group {
  CellSet homes;
  const PatternTable* table;
  std::array<uint8_t, kMaxCells> view;  // each cell's number in that table
};

// Splits the tiles into groups. With `transposed`, rows and columns swap roles,
// which gives a second way to split them.
std::vector<Group> partition(Cell goal_blank, TableSize size, bool transposed);

}  // namespace puzzle8
