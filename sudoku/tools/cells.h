// Copyright 2026 The ai-course-solvers contributors.
// Questions about a grid's cells, and their names in messages.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "common/text/strings.h"
#include "sudoku/grid.h"

namespace sudoku {

constexpr std::string_view kNoSolution = "no solution possible";

inline int count_unknown(const Grid& grid) {
  return std::count(grid.begin(), grid.end(), 0);
}

// The first unit that two peers share.
constexpr Unit shared_unit(Cell a, Cell b) {
  return units_of(a)[a / 9 == b / 9 ? 0 : a % 9 == b % 9 ? 1 : 2];
}

// A peer that holds `digit`, which rules the digit out for the cell.
inline std::optional<Cell> peer_with(const Grid& grid, Cell cell, int digit) {
  for (const Cell peer : kPeers[cell]) {
    if (grid[peer] == digit) return peer;
  }
  return std::nullopt;
}

// "r1c9", counted from 1.
inline std::string cell_name(Cell cell) {
  return common::cat('r', cell / 9 + 1, 'c', cell % 9 + 1);
}

// "row 1", "column 9" or "block 5".
inline std::string unit_name(Unit unit) {
  constexpr std::string_view kKinds[] = {"row ", "column ", "block "};
  return common::cat(kKinds[unit / 9], unit % 9 + 1);
}

}  // namespace sudoku
