// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/tools/check.h"

#include "common/read/answer.h"
#include "common/strings.h"
#include "kenken/formats.h"

namespace kenken {
namespace {

using common::cat;

common::Fault check_line(const Puzzle& puzzle, Line line,
                         const common::Numbers& digits) {
  for (int later = 1; later < puzzle.size(); ++later) {
    for (int earlier = 0; earlier < later; ++earlier) {
      const Cell a = puzzle.cell_in(line, earlier);
      const Cell b = puzzle.cell_in(line, later);
      if (digits[a] != digits[b]) continue;
      return cat(puzzle.line_name(line), " has ", digits[a],
                 " twice, in cells ", a, " and ", b);
    }
  }
  return std::nullopt;
}

common::Fault check_cage(const Cage& cage, const common::Numbers& digits) {
  Tally tally;
  common::Numbers held;
  for (const Cell cell : cage.cells) {
    tally.add(digits[cell]);
    held.push_back(digits[cell]);
  }
  if (makes_target(cage, tally)) return std::nullopt;
  if (cage.op == Op::kNone) {
    return cat("cell ", cage.cells[0], " is ", held[0], ", but it is given as ",
               cage.target);
  }
  return cat(cage_name(cage), " holds ", common::in_words(held, "and"),
             ", which do not make ", cage.target);
}

}  // namespace

common::Fault check_digits(const Puzzle& puzzle,
                           const common::Numbers& digits) {
  if (digits.size() != static_cast<size_t>(puzzle.cell_count())) {
    return cat("the answer has ", common::counted(digits.size(), "cell"),
               "; expected ", puzzle.cell_count());
  }
  for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
    if (digits[cell] >= 1 && digits[cell] <= puzzle.size()) continue;
    return cat("cell ", cell, " is ", digits[cell], "; expected 1 to ",
               puzzle.size());
  }
  for (Line line = 0; line < 2 * puzzle.size(); ++line) {
    if (common::Fault fault = check_line(puzzle, line, digits)) return fault;
  }
  for (const Cage& cage : puzzle.cages()) {
    if (common::Fault fault = check_cage(cage, digits)) return fault;
  }
  return std::nullopt;
}

common::Fault check_file(const Puzzle& puzzle, common::Once<bool>* is_solvable,
                         std::string_view bytes, bool strict) {
  const size_t size = puzzle.size();
  const std::optional<common::Numbers> digits =
      common::read_answer(bytes, {size * size, size});
  if (!digits && (*is_solvable)())
    return "the answer is None, but there is a solution";
  common::Fault fault = digits ? check_digits(puzzle, *digits) : std::nullopt;
  if (fault || !strict) return fault;
  std::optional<Solution> solution;
  if (digits) solution.emplace(digits->begin(), digits->end());
  return common::check_format(bytes, write_answer(solution) + '\n');
}

}  // namespace kenken
