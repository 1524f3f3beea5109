// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/grid.h"

#include <string>

#include "common/strings.h"

namespace sudoku {

constexpr std::array<std::array<uint8_t, 9>, kUnitCount> kUnits = [] {
  std::array<std::array<uint8_t, 9>, kUnitCount> units{};
  std::array<int, kUnitCount> filled{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (const Unit unit : units_of(cell)) units[unit][filled[unit]++] = cell;
  }
  return units;
}();

constexpr std::array<std::array<uint8_t, 20>, kCells> kPeers = [] {
  std::array<std::array<uint8_t, 20>, kCells> peers{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    int filled = 0;
    for (Cell other = 0; other < kCells; ++other) {
      if (other != cell && shared_unit(cell, other)) {
        peers[cell][filled++] = other;
      }
    }
  }
  return peers;
}();

Domains domains_of(const Grid& clues) {
  Domains domains;
  for (Cell cell = 0; cell < kCells; ++cell) {
    domains[cell] = clues[cell] == 0 ? kAllDigits : DigitSet::only(clues[cell]);
  }
  return domains;
}

Grid decided_cells(const Domains& domains) {
  Grid grid{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (domains[cell].is_single()) grid[cell] = domains[cell].lowest();
  }
  return grid;
}

int count_unknown(const Grid& grid) {
  int count = 0;
  for (const uint8_t digit : grid) count += digit == 0;
  return count;
}

std::optional<Cell> peer_with(const Grid& grid, Cell cell, int digit) {
  for (const Cell peer : kPeers[cell]) {
    if (grid[peer] == digit) return peer;
  }
  return std::nullopt;
}

std::string cell_name(Cell cell) {
  return common::cat('r', cell / 9 + 1, 'c', cell % 9 + 1);
}

std::string unit_name(Unit unit) {
  constexpr std::string_view kKinds[] = {"row ", "column ", "block "};
  return common::cat(kKinds[unit / 9], unit % 9 + 1);
}

}  // namespace sudoku
