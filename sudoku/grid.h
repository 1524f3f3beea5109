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
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "common/digit_set.h"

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

// The first unit that has both cells.
constexpr std::optional<Unit> shared_unit(Cell a, Cell b) {
  if (a / 9 == b / 9) return a / 9;
  if (a % 9 == b % 9) return 9 + a % 9;
  if (block_of(a) == block_of(b)) return 18 + block_of(a);
  return std::nullopt;
}

extern const std::array<std::array<uint8_t, 9>, kUnitCount> kUnits;
extern const std::array<std::array<uint8_t, 20>, kCells> kPeers;

// One digit for a clue, and all nine for an unknown cell.
Domains domains_of(const Grid& clues);
// The cells whose domain is down to one digit.
Grid decided_cells(const Domains& domains);
int count_unknown(const Grid& grid);
// A peer that holds `digit`, which rules the digit out for the cell.
std::optional<Cell> peer_with(const Grid& grid, Cell cell, int digit);

// "r1c9", counted from 1.
std::string cell_name(Cell cell);
// "row 1", "column 9" or "block 5".
std::string unit_name(Unit unit);

}  // namespace sudoku
