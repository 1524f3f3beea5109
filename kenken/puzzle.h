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
#include <string_view>
#include <utility>
#include <vector>

#include "common/digit_set.h"
#include "common/error.h"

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
inline bool makes_target(const Cage& cage, const Tally& digits) {
  const auto& [sum, product, seen] = digits;
  if (cage.op == Op::kNone || cage.op == Op::kAdd) return sum == cage.target;
  if (cage.op == Op::kMultiply) return product != 0 && product == cage.target;
  for (const int first : seen) {
    if (cage.op == Op::kSubtract) {
      if (first - (sum - first) == cage.target) return true;
    } else if (product != 0 && first * first % product == 0) {
      // The other digits multiply to product / first.
      if (first * first / product == cage.target) return true;
    }
  }
  return false;
}

// Cages that cover a square grid exactly once.
class Puzzle {
 public:
  // Throws common::BadInput, naming the cage or cell at fault. A reader may
  // pass the line of its file on which each cage stands.
  explicit Puzzle(std::vector<Cage> cages,
                  const std::vector<int64_t>& file_lines = {})
      : cages_(std::move(cages)) {
    if (cages_.empty()) throw common::BadInput("the puzzle has no cages");
    // Take the nearest square, so that 17 cells are a 4x4 grid with a mistake.
    size_t cells = 0;
    for (const Cage& cage : cages_) cells += cage.cells.size();
    while (size_ < kMaxSize && cells > cell_count() + size_ / 2U) ++size_;

    cage_index_.fill(kNoCage);
    for (size_t i = 0; i < cages_.size(); ++i) {
      const std::string fault = claim_cells(i);
      if (fault.empty()) continue;
      throw common::BadInput("cage " + std::to_string(i + 1) + " has " + fault,
                             file_lines.empty() ? 0 : file_lines[i]);
    }
    for (Cell cell = 0; cell < cell_count(); ++cell) {
      lines_[cell] = {cell / size_, size_ + cell % size_};
      if (cage_index_[cell] != kNoCage) continue;
      throw common::BadInput("cell " + std::to_string(cell) + " is in no cage");
    }
  }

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
  std::string line_name(Line line) const {
    return (line < size_ ? "row " : "column ") +
           std::to_string(line % size_ + 1);
  }

 private:
  static constexpr int kNoCage = -1;

  // Gives a cage its cells. Returns what is wrong with it, if anything is.
  std::string claim_cells(int index) {
    const auto& [target, op, cells] = cages_[index];
    if (std::string_view("=+-*/").find(static_cast<char>(op)) ==
        std::string::npos) {
      return "an unknown operation; expected +, -, *, / or None";
    }
    if (op == Op::kNone ? cells.size() != 1 : cells.size() < 2) {
      return "the wrong number of cells; None takes one, and the others more";
    }
    for (const Cell cell : cells) {
      if (cell < 0 || cell >= cell_count()) {
        return "cell " + std::to_string(cell) + "; expected 0 to " +
               std::to_string(cell_count() - 1);
      }
      if (cage_index_[cell] != kNoCage) {
        return "cell " + std::to_string(cell) + ", which is already in cage " +
               std::to_string(cage_index_[cell] + 1);
      }
      cage_index_[cell] = index;
    }
    return "";
  }

  std::vector<Cage> cages_;
  int size_ = 1;
  std::array<int, kMaxCells> cage_index_;
  std::array<std::array<Line, 2>, kMaxCells> lines_{};
};

}  // namespace kenken
