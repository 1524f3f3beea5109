// Copyright 2026 The ai-course-solvers contributors.
// The rules of KenKen.
//
//   cell    0 to size * size - 1, in row order
//   line    a row or a column; each holds the digits 1 to size once
//   cage    cells whose digits must make a target under an operation
//   domain  the digits that a cell may still take
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "common/digit_set.h"

namespace kenken {

using common::DigitSet;
using Cell = int;
using Line = int;  // the rows from 0, and then the columns

constexpr int kMaxSize = 9;
constexpr int kMaxCells = kMaxSize * kMaxSize;
constexpr int kMaxLines = 2 * kMaxSize;

using Solution = std::vector<int>;  // a digit for each cell
using Domains = std::array<DigitSet, kMaxCells>;

enum class Op : char {
  kNone = '=',
  kAdd = '+',
  kSubtract = '-',
  kMultiply = '*',
  kDivide = '/'
};

struct Cage {
  int64_t target;
  Op op;
  std::vector<Cell> cells;
};

// All that an operation needs to know about some digits.
struct Tally {
  void add(int digit) {
    sum += digit;
    if (__builtin_mul_overflow(product, digit, &product)) product = 0;
    seen.insert(digit);
  }

  int sum = 0;
  int64_t product = 1;  // 0 once it is larger than any target
  DigitSet seen;
};

// Whether the digits of all the cage's cells make its target, in some order.
bool makes_target(const Cage& cage, const Tally& digits);

// "12*", or "4" for a cage with no operation.
std::string clue_of(const Cage& cage);
// "the 12* cage at cell 5"
std::string cage_name(const Cage& cage);

// Cages that cover a square grid exactly once.
class Puzzle {
 public:
  // Throws common::BadInput, naming the cage or cell at fault. A reader passes
  // the line of its file on which each cage stands.
  explicit Puzzle(std::vector<Cage> cages,
                  const std::vector<int64_t>& file_lines = {});

  int size() const { return size_; }
  int cell_count() const { return size_ * size_; }
  const std::vector<Cage>& cages() const { return cages_; }
  int cage_index(Cell cell) const { return cage_index_[cell]; }
  const Cage& cage_of(Cell cell) const { return cages_[cage_index_[cell]]; }

  Line row_of(Cell cell) const { return lines_of_[cell][0]; }
  Line column_of(Cell cell) const { return lines_of_[cell][1]; }
  const std::array<uint8_t, 2>& lines_of(Cell cell) const {
    return lines_of_[cell];
  }
  Cell cell_in(Line line, int place) const {
    return line < size_ ? line * size_ + place : place * size_ + line - size_;
  }
  // "row 1", "column 3": counted from 1.
  std::string line_name(Line line) const;

 private:
  std::vector<Cage> cages_;
  int size_;
  std::array<uint8_t, kMaxCells> cage_index_{};
  std::array<std::array<uint8_t, 2>, kMaxCells> lines_of_{};
};

}  // namespace kenken
