// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/check.h"

#include "common/text/strings.h"
#include "sudoku/tools/cells.h"

namespace sudoku {

using common::cat;
using common::Fault;

Fault Checker::check(const std::optional<Grid>& answer) const {
  if (!answer) {
    if (!result_) return std::nullopt;
    return method_ == Method::kSearch
               ? "the answer is 'no solution possible', but there is a solution"
               : "the answer is 'no solution possible', but this method finds "
                 "no contradiction";
  }
  if (!result_)
    return "the clues have no solution; expected 'no solution possible'";
  if (Fault fault = check_rules(*answer)) return fault;
  return check_progress(*answer);
}

Fault Checker::check_rules(const Grid& answer) const {
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (clues_[cell] == 0 || answer[cell] == clues_[cell]) continue;
    return cat("cell ", cell_name(cell), " is ",
               answer[cell] == 0 ? "empty" : cat(answer[cell]),
               ", but the clue there is ", clues_[cell]);
  }
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (answer[cell] == 0) continue;
    if (const std::optional<Cell> peer =
            peer_with(answer, cell, answer[cell])) {
      return cat(unit_name(shared_unit(cell, *peer)), " has ", answer[cell],
                 " twice, at ", cell_name(cell), " and ", cell_name(*peer));
    }
  }
  return std::nullopt;
}

Fault Checker::check_progress(const Grid& answer) const {
  for (Cell cell = 0; cell < kCells; ++cell) {
    const int due = (*result_)[cell];
    if (method_ == Method::kSearch ? answer[cell] != 0 : answer[cell] == due) {
      continue;
    }
    return cat("cell ", cell_name(cell), " is ",
               answer[cell] == 0 ? "empty" : cat(answer[cell]),
               method_ == Method::kSearch ? "; expected a full grid"
               : due == 0 ? ", but this method leaves it undecided"
                          : cat(", but this method finds ", due));
  }
  return std::nullopt;
}

}  // namespace sudoku
