// Copyright 2026 The ai-course-solvers contributors.
// The rules of Sudoku.
//
//   cell    one of the 81 squares, numbered in row order
//   unit    a row, column or block: nine cells that must all differ
//   peer    another cell in one of a cell's three units; each cell has 20
//   clue    a digit that the puzzle gives
//   domain  the digits that a cell may still take
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "common/grids/digit_set.h"

namespace sudoku {

using common::DigitSet;
using Cell = int;
using Unit = int;  // rows are 0 to 8, columns 9 to 17, blocks 18 to 26

constexpr int kCells = 81;
constexpr int kUnitCount = 27;
constexpr DigitSet kAllDigits = DigitSet::up_to(9);

using Grid = std::array<uint8_t, kCells>;  // 0 is an unknown cell
using Domains = std::array<DigitSet, kCells>;

constexpr int block_of(Cell cell) { return cell / 27 * 3 + cell % 9 / 3; }

constexpr std::array<Unit, 3> units_of(Cell cell) {
  return {cell / 9, 9 + cell % 9, 18 + block_of(cell)};
}

inline constexpr auto kUnits = [] {
  std::array<std::array<uint8_t, 9>, kUnitCount> units{};
  std::array<int, kUnitCount> filled{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (const Unit unit : units_of(cell)) units[unit][filled[unit]++] = cell;
  }
  return units;
}();

inline constexpr auto kPeers = [] {
  std::array<std::array<uint8_t, 20>, kCells> peers{};
  for (Cell a = 0; a < kCells; ++a) {
    for (Cell b = 0, filled = 0; b < kCells; ++b) {
      const bool in_line = a / 9 == b / 9 || a % 9 == b % 9;
      if (in_line ? a != b : block_of(a) == block_of(b)) peers[a][filled++] = b;
    }
  }
  return peers;
}();

Domains domains_of(const Grid& clues);

Grid decided_cells(const Domains& domains);

int count_unknown(const Grid& grid);

// The first unit that two peers share.
constexpr Unit shared_unit(Cell a, Cell b) {
  return units_of(a)[a / 9 == b / 9 ? 0 : a % 9 == b % 9 ? 1 : 2];
}

// A peer that holds `digit`, which rules the digit out for the cell.
std::optional<Cell> peer_with(const Grid& grid, Cell cell, int digit);

}  // namespace sudoku
