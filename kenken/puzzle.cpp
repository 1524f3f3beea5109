// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/puzzle.h"

#include <string>
#include <utility>
#include <vector>

#include "common/error.h"
#include "common/strings.h"

namespace kenken {

using common::cat;

bool makes_target(const Cage& cage, const Tally& digits) {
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

Puzzle::Puzzle(std::vector<Cage> cages, const std::vector<int64_t>& file_lines)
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
    throw common::BadInput(cat("cage ", i + 1, " has ", fault),
                           file_lines.empty() ? 0 : file_lines[i]);
  }
  for (Line row = 0; row < size_; ++row) {
    for (int place = 0; place < size_; ++place)
      lines_[cell_in(row, place)] = {row, size_ + place};
  }
  for (Cell cell = 0; cell < cell_count(); ++cell) {
    if (cage_index_[cell] != kNoCage) continue;
    throw common::BadInput(cat("cell ", cell, " is in no cage"));
  }
}

std::string Puzzle::line_name(Line line) const {
  return cat(line < size_ ? "row " : "column ", line % size_ + 1);
}

std::string Puzzle::claim_cells(int index) {
  const auto& [target, op, cells] = cages_[index];
  if (!common::is_one_of(static_cast<char>(op), "=+-*/")) {
    return "an unknown operation; expected +, -, *, / or None";
  }
  if (op == Op::kNone ? cells.size() != 1 : cells.size() < 2) {
    return "the wrong number of cells; None takes one, and the others more";
  }
  for (const Cell cell : cells) {
    if (cell < 0 || cell >= cell_count()) {
      return cat("cell ", cell, "; expected 0 to ", cell_count() - 1);
    }
    if (cage_index_[cell] != kNoCage) {
      return cat("cell ", cell, ", which is already in cage ",
                 cage_index_[cell] + 1);
    }
    cage_index_[cell] = index;
  }
  return "";
}

}  // namespace kenken
