// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/check.h"

#include "common/strings.h"

namespace sudoku {

using common::cat;
using common::Fault;

common::Fault Checker::check_file(std::string_view bytes,
                                  std::optional<Form> strict) {
  const std::optional<Grid> answer = read_answer(bytes);
  Fault fault = check(answer);
  if (fault || !strict) return fault;
  return common::check_format(bytes,
                              answer ? write_grid(*answer, *strict)
                                     : cat(common::kNoSolutionPossible, '\n'));
}

common::Fault Checker::check(const std::optional<Grid>& answer) {
  const bool searches = method_ == Method::kSearch;
  if (!answer) {
    if (!result_()) return std::nullopt;
    return cat("the answer is '", common::kNoSolutionPossible, "', but ",
               searches ? "there is a solution"
                        : "this method finds no contradiction");
  }
  if (Fault fault = check_rules(*answer)) return fault;
  if (searches && count_unknown(*answer) == 0) return std::nullopt;
  const std::optional<Grid>& result = result_();
  if (!result) {
    if (method_ == Method::kHidden && hidden_singles_stall_at(*answer))
      return std::nullopt;
    return cat("the clues have no solution; expected '",
               common::kNoSolutionPossible, '\'');
  }
  for (Cell cell = 0; cell < kCells; ++cell) {
    const int digit = (*answer)[cell];
    const int due = (*result)[cell];
    if (searches ? digit != 0 : digit == due) continue;
    return cat("cell ", cell_name(cell), " is ",
               digit == 0 ? "empty" : cat(digit),
               searches   ? "; expected a full grid"
               : due == 0 ? ", but this method leaves it undecided"
                          : cat(", but this method finds ", due));
  }
  return std::nullopt;
}

common::Fault Checker::check_rules(const Grid& answer) const {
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

bool Checker::hidden_singles_stall_at(const Grid& answer) const {
  NoObserver quiet;
  Domains domains = domains_of(clues_);
  if (!ac3(&domains, &quiet)) return false;
  bool singles_left = false;
  for (Domains before{}; before != domains;) {
    before = domains;
    singles_left = false;
    for (const auto& unit : kUnits) {
      for (const Cell cell : unit) {
        DigitSet only_here = domains[cell];
        for (const Cell other : unit) {
          if (other != cell) only_here = only_here - domains[other];
        }
        if (only_here.empty() || domains[cell].is_single()) continue;
        singles_left = true;
        if (answer[cell] == 0 || !only_here.contains(answer[cell])) continue;
        if (!assign(&domains, cell, answer[cell], &quiet)) return false;
      }
    }
  }
  return !singles_left && decided_cells(domains) == answer;
}

}  // namespace sudoku
