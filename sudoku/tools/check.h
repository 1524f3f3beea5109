// Copyright 2026 The ai-course-solvers contributors.
// Judging other people's grids by the rules.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "common/text/strings.h"
#include "common/tools/verdict.h"
#include "sudoku/formats.h"
#include "sudoku/read/read.h"
#include "sudoku/solve.h"
#include "sudoku/tools/cells.h"

namespace sudoku {

using common::cat;
using common::Fault;

class Checker {
 public:
  // `solve` gives what the method makes of the clues. With kSearch, it is used
  // only to learn whether there is a solution.
  Checker(const Grid& clues, Method method,
          std::function<std::optional<Grid>()> solve)
      : clues_(clues), method_(method), result_(std::move(solve)) {}

  // With a `strict` form, the file must be one answer in exactly that form.
  common::Fault check_file(std::string_view bytes, std::optional<Form> strict) {
    const std::vector<common::Answer<Grid>> answers =
        read_answers(bytes, clues_);
    Fault fault = common::first_fault(
        answers, [&](const auto& answer) { return check(answer); });
    if (fault || !strict) return fault;
    const std::optional<Grid>& answer = answers[0].value;
    return common::check_format(
        bytes, answer ? write_grid(*answer, *strict) : cat(kNoSolution, '\n'));
  }

  // An empty `answer` stands for "no solution possible".
  common::Fault check(const std::optional<Grid>& answer) {
    const bool searches = method_ == Method::kSearch;
    if (!answer) {
      if (!result_()) return std::nullopt;
      return cat("the answer is '", kNoSolution, "', but ",
                 searches ? "there is a solution"
                          : "this method finds no contradiction");
    }
    if (Fault fault = check_rules(*answer)) return fault;
    if (searches && count_unknown(*answer) == 0) return std::nullopt;
    const std::optional<Grid>& result = result_();
    if (!result) {
      if (method_ == Method::kHidden && hidden_singles_stall_at(*answer))
        return std::nullopt;
      return cat("the clues have no solution; expected '", kNoSolution, '\'');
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

 private:
  common::Fault check_rules(const Grid& answer) const {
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

  // A solver need not notice that a digit has no place left. Its result then
  // depends on the order of its steps, so we follow the hidden singles that the
  // answer chose.
  bool hidden_singles_stall_at(const Grid& answer) const {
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

  Grid clues_;
  Method method_;
  common::Once<std::optional<Grid>> result_;
};

}  // namespace sudoku
