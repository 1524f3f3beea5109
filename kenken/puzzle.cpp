// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/puzzle.h"

#include <algorithm>
#include <utility>

#include "common/encoding.h"
#include "common/error.h"
#include "common/strings.h"

namespace kenken {
namespace {

using common::BadInput;
using common::cat;

constexpr uint8_t kNoCage = UINT8_MAX;

// The size that leaves the fewest cells missing or out of range, so that the
// error for a mistyped cell names that cell.
int likeliest_size(const std::vector<Cage>& cages) {
  std::array<bool, kMaxCells> named{};
  for (const Cage& cage : cages) {
    for (const Cell cell : cage.cells) {
      if (cell >= 0 && cell < kMaxCells) named[cell] = true;
    }
  }
  int best_size = 1;
  int64_t best_fit = -kMaxCells;
  for (int size = 1; size <= kMaxSize; ++size) {
    const int cells = size * size;
    const int64_t fit =
        2 * std::count(named.begin(), named.begin() + cells, true) - cells;
    if (fit > best_fit) {
      best_fit = fit;
      best_size = size;
    }
  }
  return best_size;
}

// Empty if the operation suits the cage.
std::string operation_fault(const Cage& cage) {
  const size_t cells = cage.cells.size();
  if (!common::is_one_of(static_cast<char>(cage.op), "=+-*/")) {
    return "has an unknown operation; expected +, -, *, / or None";
  }
  if (cage.op == Op::kNone ? cells == 1 : cells >= 2) return "";
  return cat("has ", common::counted(cells, "cell"), "; ",
             cage.op == Op::kNone
                 ? "None takes exactly one"
                 : cat(static_cast<char>(cage.op), " takes two or more"));
}

}  // namespace

bool makes_target(const Cage& cage, const Tally& digits) {
  switch (cage.op) {
    case Op::kNone:
    case Op::kAdd:
      return digits.sum == cage.target;
    case Op::kMultiply:
      return digits.product != 0 && digits.product == cage.target;
    case Op::kSubtract:
      for (const int first : digits.seen) {
        if (first - (digits.sum - first) == cage.target) return true;
      }
      return false;
    case Op::kDivide:
      if (cage.target < 1 || cage.target > kMaxSize ||
          digits.product > kMaxCells)
        return false;
      for (const int first : digits.seen) {
        // first == target * others, with both sides multiplied by first
        if (first * first == cage.target * digits.product) return true;
      }
      return false;
  }
  return false;
}

std::string clue_of(const Cage& cage) {
  if (cage.op == Op::kNone) return cat(cage.target);
  return cat(cage.target, static_cast<char>(cage.op));
}

std::string cage_name(const Cage& cage) {
  return cat("the ", clue_of(cage), " cage at cell ", cage.cells.front());
}

Puzzle::Puzzle(std::vector<Cage> cages, const std::vector<int64_t>& file_lines)
    : cages_(std::move(cages)), size_(likeliest_size(cages_)) {
  if (cages_.empty()) throw BadInput("the puzzle has no cages");
  const auto name = [&](size_t index) {
    return cat("cage ", index + 1, " (", common::escape(clue_of(cages_[index])),
               ')');
  };
  cage_index_.fill(kNoCage);
  for (size_t index = 0; index < cages_.size(); ++index) {
    const auto fail = [&](const std::string& fault) {
      throw BadInput(cat(name(index), ' ', fault),
                     file_lines.empty() ? 0 : file_lines[index]);
    };
    const std::string fault = operation_fault(cages_[index]);
    if (!fault.empty()) fail(fault);
    for (const Cell cell : cages_[index].cells) {
      if (cell < 0 || cell >= cell_count()) {
        fail(cat("has cell ", cell, "; a ", size_, 'x', size_,
                 " puzzle has cells 0 to ", cell_count() - 1));
      }
      if (cage_index_[cell] == static_cast<int>(index)) {
        fail(cat("has cell ", cell, " twice"));
      }
      if (cage_index_[cell] != kNoCage) {
        fail(cat("has cell ", cell, ", which is already in ",
                 name(cage_index_[cell])));
      }
      cage_index_[cell] = index;
    }
  }
  for (int row = 0, cell = 0; row < size_; ++row) {
    for (int column = 0; column < size_; ++column, ++cell) {
      if (cage_index_[cell] == kNoCage) {
        throw BadInput(cat("cell ", cell, " is in no cage; a ", size_, 'x',
                           size_, " puzzle has cells 0 to ", cell_count() - 1));
      }
      lines_of_[cell] = {static_cast<uint8_t>(row),
                         static_cast<uint8_t>(size_ + column)};
    }
  }
}

std::string Puzzle::line_name(Line line) const {
  return cat(line < size_ ? "row " : "column ", line % size_ + 1);
}

}  // namespace kenken
