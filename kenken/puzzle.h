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

#include "common/grids/digit_set.h"

namespace kenken {

using common::DigitSet;
using Cell = int;
using Line = int;  // the rows come first, and then the columns

constexpr int kMaxSize = 9;
constexpr int kMaxCells = kMaxSize * kMaxSize;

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
// For - and /, all that matters about the order is which digit comes first.
bool makes_target(const Cage& cage, const Tally& digits);

// Cages that cover a square grid exactly once.
class Puzzle {
 public:
  // Throws common::BadInput, naming the cage or cell at fault. A reader may
  // pass the line of its file on which each cage stands.
  explicit Puzzle(std::vector<Cage> cages,
                  const std::vector<int64_t>& file_lines = {});

  int size() const { return size_; }
  int cell_count() const { return size_ * size_; }
  const std::vector<Cage>& cages() const { return cages_; }
  int cage_index(Cell cell) const { return cage_index_[cell]; }
  const Cage& cage_of(Cell cell) const { return cages_[cage_index_[cell]]; }

  const std::array<Line, 2>& lines_of(Cell cell) const { return lines_[cell]; }
  Line row_of(Cell cell) const { return lines_[cell][0]; }
  Line column_of(Cell cell) const { return lines_[cell][1]; }
  Cell cell_in(Line line, int place) const {
    return line < size_ ? line * size_ + place : place * size_ + line - size_;
  }
  std::string line_name(Line line) const;

 private:
  static constexpr int kNoCage = -1;

  // Gives a cage its cells. Returns what is wrong with it, if anything is.
  std::string claim_cells(int index);

  std::vector<Cage> cages_;
  int size_ = 1;
  std::array<int, kMaxCells> cage_index_;
  std::array<std::array<Line, 2>, kMaxCells> lines_{};
};

}  // namespace kenken
