// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "kenken/formats.h"
#include "kenken/solve.h"
#include "kenken/tools/check.h"
#include "kenken/tools/generate.h"
#include "tests/tools/grade/judge/last_answer.h"
#include "tests/tools/grade/problems/handouts.h"

namespace grade {
namespace {

using common::cat;
using kenken::Op;

// The handout's example, with these cages for the cells 12, 13 and 14. Those
// cells hold 4, 2 and 1.
std::string example_with(
    std::string_view cages = "[(2,'/'),12,13],[(1,None),14]") {
  return cat("[[(3,'+'),0,1],[(1,'-'),2,6],[(3,'-'),3,7],[(4,'+'),4,8],",
             "[(4,None),5],[(7,'+'),9,10],[(6,'*'),11,15],", cages, ']');
}

Problem cage_problem(const std::string& list) {
  Problem problem;
  problem.input = list + '\n';
  problem.call = list;
  problem.earlier_call = example_with();
  return problem;
}

Problem valid_problem(const kenken::Puzzle& puzzle) {
  Problem problem = cage_problem(kenken::write_puzzle(puzzle));
  const std::optional<kenken::Solution> solution =
      kenken::kksolve(puzzle.cages());
  if (!solution) problem.due = Due::kNoSolution;
  problem.tests = solution ? "a new puzzle" : "a puzzle with no solution";
  const size_t size = puzzle.size();
  problem.find_answer = [size](std::string_view output) {
    return last_list(output, {size * size, size});
  };
  problem.judge = [puzzle, solution](std::string_view bytes, bool strict) {
    common::Once<bool> is_solvable([&] { return solution.has_value(); });
    return kenken::check_file(puzzle, &is_solvable, bytes, strict);
  };
  problem.right_answer = solution ? kenken::write_answer(solution)
                                  : "None, since the puzzle has no solution";
  return problem;
}

// A solver that does not check these puzzles finds a grid for each.
Problem invalid_problem(const std::string& list, const std::string& cause) {
  Problem problem = cage_problem(list);
  problem.tests = "an invalid puzzle: " + cause;
  problem.due = Due::kRefusal;
  const common::Fault fault =
      "it answered, but the puzzle is invalid: " + cause;
  // A grid may lack the cell that is in no cage.
  problem.find_answer = [](std::string_view output) {
    const std::string grid = last_list(output, {16, 4});
    return grid.empty() ? last_list(output, {15}) : grid;
  };
  // A few numbers, such as -1, or a message in quotes are ways to refuse. A
  // grid with a hole in it, such as [2, 1, None, ...], is still an answer.
  problem.judge = [fault](std::string_view text, bool /*strict*/) {
    const bool is_grid = common::count_of(text, common::kDigits) >= 15 &&
                         !common::is_one_of(text[0], "'\"");
    return is_grid ? fault : std::nullopt;
  };
  problem.right_answer =
      "any refusal, such as an exception or None, since " + cause;
  return problem;
}

// Whether each 2x2 corner holds every digit, as a Sudoku would ask.
bool is_sudoku_too(const kenken::Solution& grid) {
  for (const int cell : {0, 2, 8, 10}) {
    if (grid[cell] == grid[cell + 5] || grid[cell + 1] == grid[cell + 4])
      return false;
  }
  return true;
}

// Joins the last cage to one that it touches, so that it has five cells or
// more. False if no cage is large enough for that.
bool enlarge_last(Op op, const kenken::Solution& grid,
                  std::vector<kenken::Cage>* cages) {
  std::vector<int> cells = cages->back().cells;
  const auto touches = [&](int a) {
    return std::any_of(cells.begin(), cells.end(), [&](int b) {
      return std::abs(a / 4 - b / 4) + std::abs(a % 4 - b % 4) == 1;
    });
  };
  for (auto other = cages->begin() + 1; other + 1 < cages->end(); ++other) {
    if (cells.size() + other->cells.size() < 5 ||
        std::none_of(other->cells.begin(), other->cells.end(), touches))
      continue;
    cells.insert(cells.end(), other->cells.begin(), other->cells.end());
    kenken::Tally digits;
    for (const int cell : cells) digits.add(grid[cell]);
    *other = {op == Op::kAdd ? digits.sum : digits.product, op, cells};
    cages->pop_back();
    return true;
  }
  return false;
}

// Draws puzzles until a cage's solution is `digits`, in that order, and gives
// the cage this clue. The puzzle is taken if it then has that many `solutions`.
// It also gets a large cage with the operation `large`, if that is given.
Problem with_cage(const std::vector<int>& digits, int target, Op op,
                  int solutions, common::Random* random,
                  std::optional<Op> large = std::nullopt) {
  while (true) {
    std::vector<kenken::Cage> cages = kenken::generate(4, random).cages();
    const kenken::Solution grid =
        kenken::kksolve(cages).value_or(kenken::Solution(16));
    const auto cage = std::find_if(cages.begin(), cages.end(), [&](auto& c) {
      return std::equal(
          c.cells.begin(), c.cells.end(), digits.begin(), digits.end(),
          [&](int cell, int digit) { return grid[cell] == digit; });
    });
    if (cage == cages.end() || is_sudoku_too(grid)) continue;
    cage->target = target;
    cage->op = op;
    std::iter_swap(cage, cages.begin());
    if (large && !enlarge_last(*large, grid, &cages)) continue;
    random->shuffle(&cages);
    const kenken::Puzzle puzzle(std::move(cages));
    if (kenken::solve(puzzle, kenken::Inference::kForward, 2).count ==
        solutions)
      return valid_problem(puzzle);
  }
}

// It shows a program that overlooks the cages with no operation.
Problem only_givens() {
  std::vector<kenken::Cage> cages;
  for (const int digit : {3, 1, 4, 2, 1, 4, 2, 3, 4, 2, 3, 1, 2, 3, 1, 4})
    cages.push_back({digit, Op::kNone, {static_cast<int>(cages.size())}});
  return testing("cages with no operation",
                 valid_problem(kenken::Puzzle(cages)));
}

// A program solves these only if it reads all of a cage's cells, takes them in
// any order, lets a digit stand twice in a cage, and allows a cage of any size.
Problem solvable_kenken(size_t number, common::Random* random) {
  static const std::vector<kenken::Cage> kinds = {
      // The target, the operation, and the digits in place of the cells.
      {1, Op::kSubtract, {1, 2, 4}},    {2, Op::kDivide, {1, 4, 2}},
      {2, Op::kSubtract, {1, 4, 1}},    {1, Op::kDivide, {2, 2, 4}},
      {3, Op::kDivide, {1, 3}},         {10, Op::kAdd, {3, 4, 3}},
      {0, Op::kSubtract, {1, 4, 1, 2}}, {48, Op::kMultiply, {4, 3, 1, 4}},
      {2, Op::kDivide, {1, 2, 4, 1}}};
  if (number == kinds.size()) return only_givens();
  const kenken::Cage& kind = kinds[number % kinds.size()];
  std::optional<Op> large;
  if (number == 4 || number == 5)
    large = number == 4 ? Op::kAdd : Op::kMultiply;
  return testing(large ? "a cage of five cells or more"
                       : cat("a ", static_cast<char>(kind.op), " cage of ",
                             kind.cells.size(), " cells, in any order"),
                 with_cage(kind.cells, kind.target, kind.op, 1, random, large));
}

// Only the example has a solution among these. The unsolvable ones are solved
// by a program that reads an operation too loosely.
Problem tricky_kenken(size_t number, common::Random* random) {
  switch (number) {
    case 0:
      return testing(kExample,
                     valid_problem(kenken::read_puzzle(example_with())));
    case 1:  // 4 // 3 is 1, but 4 / 3 is not.
      return testing("no solution, as a division is not exact",
                     with_cage({4, 3}, 1, Op::kDivide, 0, random));
    case 2:
      return invalid_problem(example_with("[(2,'/'),12,13]"),
                             "cell 14 is in no cage");
    case 3:
      return invalid_problem(example_with("[(2,'/'),12,13],[(3,'+'),13,14]"),
                             "cell 13 is in two cages");
    case 4:  // Cells 5 and 12 both hold 4.
      return invalid_problem(
          "[[(3,'+'),0,1],[(1,'-'),2,6],[(3,'-'),3,7],[(4,'+'),4,8],"
          "[(4,None),5,12],[(7,'+'),9,10],[(6,'*'),11,15],[(2,'/'),13,14]]",
          "a cage with no operation has two cells");
    case 5:  // 3 is 4 - 1, 4 - 2 + 1 and |2 - 4 - 1|, but not 4 - 2 - 1.
      return with_cage({4, 2, 1}, 3, Op::kSubtract, 0, random);
    case 6:  // It still names 16 cells.
      return invalid_problem(example_with("[(2,'/'),12,13],[(2,None),13]"),
                             "cell 13 is in two cages, and cell 14 in none");
    case 7:  // 4 is 4 / 1, but not 4 / 2 / 1.
      return with_cage({4, 1, 2}, 4, Op::kDivide, 0, random);
    case 8:
      return invalid_problem(example_with("[(2,'/'),12,13],[(1,'-'),14]"),
                             "a cage with the operation - has only one cell");
    case 9:  // Both of the first two cages need the top row's 4.
      return valid_problem(kenken::read_puzzle(
          "[[(6,'+'),0,1],[(12,'*'),2,3],[(10,'+'),4,5,6,7],[(1,None),8],"
          "[(7,'+'),9,10],[(6,'*'),11,15],[(2,'/'),12,13],[(1,None),14]]"));
    default:
      return valid_problem(kenken::generate(4, random));
  }
}

}  // namespace

Handout kenken_handout() {
  Handout handout;
  handout.assignment.stem = "kenken";
  handout.assignment.telltale = "kksolve|cage";
  handout.assignment.functions = {"kksolve"};
  handout.assignment.result_type = "list";
  handout.make = [](size_t index, common::Random* random) {
    return index % 2 == 0 ? tricky_kenken(index / 2, random)
                          : solvable_kenken(index / 2, random);
  };
  handout.read = [](size_t, std::string_view line) {
    return valid_problem(kenken::read_puzzle(line));
  };
  return handout;
}

}  // namespace grade
