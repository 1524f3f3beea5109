// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "sudoku/formats.h"
#include "sudoku/tools/check.h"
#include "sudoku/tools/generate.h"
#include "tests/tools/grade/judge/last_answer.h"
#include "tests/tools/grade/problems/handouts.h"

namespace grade {
namespace {

using sudoku::Form;
using sudoku::Grid;
using sudoku::Method;

std::string no_solution_line() {
  return common::cat(common::kNoSolutionPossible, '\n');
}

// NOLINTBEGIN(whitespace/indent_namespace)
constexpr char kLectureGrid[] =
    "********21**36*54****7*89***4**2*1***6*9*1*8*"
    "**2*8**3***41*5****58*34**62********";

// The grids of the AC-3 handout, the easy example first.
constexpr std::array<const char*, 6> kHandoutGrids = {
    "*9*6***81*8*24**7*3*1***2**81****5**4*6***1*7"
    "**7****36**3***7*9*5**39*1*97***6*4*",
    "****834**3****48217**********94*1*83*********"
    "46*5*71**********71253****9**724****",
    "5**8*2**74*9513****8*******9****17**36**9**21"
    "**52****4*******7****9372*88**1*4**6",
    "*******7**9*5*4**3*****256***3***81***17394**"
    "*59***6***872*****9**8*3*5**2*******",
    "**62*1***8******71**17***32**7*3**4**5*****8*"
    "*8**4*7**46***58**17******4***4*65**",
    "***7****3*96******2**85****17*2*4*36*6**7**4*"
    "*826*351*****17**8******25*9****2***"};

// AC-3 alone solves this grid, but trying the cells and digits in order,
// without AC-3, takes 90 million tries.
constexpr char kAgainstBruteForce[] =
    "**********4*****7*****2***95******4****5*21**"
    "7**14***6**4*****8*2**93**4****18*57";

// After AC-3 and hidden singles, a search that takes the cell with the fewest
// digits has eight guesses open when it finds the solution.
constexpr char kDeepGrid[] =
    "**96**8*7****2**9*******6***5**4***8***7**3**"
    "8**3****1*12******59***7********5*6*";

// After AC-3 and hidden singles, every open cell of these grids has three
// digits or more. A search that skips the highest, the lowest or the middle one
// of three fails on one of them, under each usual way to choose the cell.
constexpr std::array<const char*, 3> kWideGrids = {
    "9******8***86***3**1***42****4**6**8*5**7****"
    "1****3**96*3**9**1*********4***1*7*3",
    "1****2****2***6*7***48****9*9**2***74***1***6"
    "**5***3**76**4***1*********9**36*4**",
    "7******3***36***1**5***48****4**6**3*2**9****"
    "5****1**76*1**7**5*********4***5*9*1"};
// NOLINTEND

bool is_settled_by(const Grid& clues, Method method) {
  const std::optional<Grid> result = sudoku::solve(clues, method);
  return !result || sudoku::count_unknown(*result) == 0;
}

Problem grid_problem(const Grid& clues, Form form) {
  const std::optional<Grid> solution = sudoku::solve(clues);
  Problem problem;
  problem.tests = !solution ? "a grid with no solution"
                  : is_settled_by(clues, Method::kAc3)
                      ? "a grid that AC-3 solves"
                  : is_settled_by(clues, Method::kHidden)
                      ? "a grid that needs a digit's only place in a unit"
                      : "a grid that needs search";
  if (!solution) problem.due = Due::kNoSolution;
  problem.find_answer = last_grid;
  problem.judge = [=](std::string_view bytes, bool strict) {
    // Other words for "no solution possible" are a matter of form alone.
    const bool says_none = says_no_solution(bytes);
    const std::string none = no_solution_line();
    if (says_none && strict) return common::check_format(bytes, none);
    return sudoku::Checker(clues, Method::kSearch, [&] { return solution; })
        .check_file(says_none ? none : bytes,
                    strict ? std::optional(form) : std::nullopt);
  };
  problem.right_answer =
      solution ? write_grid(*solution, form) : no_solution_line();
  problem.input = write_grid(clues, form);
  return problem;
}

common::DigitSet digits_left(const Grid& grid, sudoku::Cell cell) {
  common::DigitSet seen;
  for (const sudoku::Cell peer : sudoku::kPeers[cell]) {
    if (grid[peer] != 0) seen.insert(grid[peer]);
  }
  return sudoku::kAllDigits - seen;
}

// The plainest search, which takes the cells and the digits in order. It stops
// when it has no `tries` left.
bool fill_in_order(Grid* grid, sudoku::Cell cell, int* tries) {
  if (cell == sudoku::kCells) return true;
  if ((*grid)[cell] != 0) return fill_in_order(grid, cell + 1, tries);
  for (const int digit : digits_left(*grid, cell)) {
    (*grid)[cell] = digit;
    if (--*tries >= 0 && fill_in_order(grid, cell + 1, tries)) return true;
  }
  (*grid)[cell] = 0;
  return false;
}

// Some grids take that search millions of tries, which is minutes in Python. A
// program may use it after AC-3, so the grids that we draw are not of that
// kind.
bool is_fair(Grid clues) {
  int tries = 10'000;
  return fill_in_order(&clues, 0, &tries);
}

// Whether AC-3 and hidden singles solve the grid if one kind of unit is never
// looked at for a single: 0 is rows, 1 columns and 2 blocks.
bool is_solved_without(Grid grid, int kind) {
  for (Grid before{}; before != grid;) {
    before = grid = sudoku::solve(grid, Method::kAc3).value_or(grid);
    for (sudoku::Unit unit = 0; unit < sudoku::kUnitCount; ++unit) {
      if (unit / 9 == kind) continue;
      for (const sudoku::Cell cell : sudoku::kUnits[unit]) {
        if (grid[cell] != 0) continue;
        common::DigitSet only_here = digits_left(grid, cell);
        for (const sudoku::Cell other : sudoku::kUnits[unit]) {
          if (other != cell && grid[other] == 0)
            only_here = only_here - digits_left(grid, other);
        }
        if (!only_here.empty()) grid[cell] = only_here.lowest();
      }
    }
  }
  return sudoku::count_unknown(grid) == 0;
}

// The first fair new grid that `needs` this method and is `wanted`.
template <typename Wanted>
Grid draw_grid(Method needs, common::Random* random, Wanted wanted) {
  for (sudoku::Generator generator(needs, random);;) {
    const Grid clues = generator.next().clues;
    if (wanted(clues) && is_fair(clues)) return clues;
  }
}

// About half of the grids need the hardest method, and the rest take turns.
Problem solvable_problem(size_t index, Method hardest, Form form,
                         common::Random* random) {
  const auto fixed = [&](const char* what, const char* clues) {
    return testing(what, grid_problem(sudoku::read_puzzle(clues).clues, form));
  };
  if (index == 14)
    return fixed("a grid that is slow without AC-3", kAgainstBruteForce);
  if (hardest == Method::kSearch) {
    if (index == 15) return fixed("a search with many guesses open", kDeepGrid);
    if (index >= 17 && index <= 19)
      return fixed("a guess among three digits", kWideGrids[index - 17]);
  }
  const int levels = std::max(1, static_cast<int>(hardest));
  const Method needs =
      index % 2 == 1 ? hardest : static_cast<Method>(index / 2 % levels);
  const auto is_wanted = [&](const Grid& clues) {
    return hardest != Method::kHidden || needs != hardest ||
           !is_solved_without(clues, index / 2 % 3);
  };
  return grid_problem(draw_grid(needs, random, is_wanted), form);
}

// A grid with one wrong clue added. It clashes with no other clue, but AC-3
// finds the contradiction.
Grid spoiled_grid(common::Random* random) {
  while (true) {
    Grid grid =
        draw_grid(Method::kAc3, random, [](const Grid&) { return true; });
    const sudoku::Cell cell = random->below(sudoku::kCells);
    if (grid[cell] != 0) continue;
    grid[cell] = digits_left(grid, cell).lowest();
    if (!sudoku::solve(grid, Method::kAc3)) return grid;
  }
}

// A full grid whose rows and columns are right, but not its blocks. A program
// that only checks the digits it adds takes this for a solution.
Grid clashing_grid() {
  Grid grid{};
  for (sudoku::Cell cell = 0; cell < sudoku::kCells; ++cell)
    grid[cell] = (cell / 9 + cell % 9) % 9 + 1;
  return grid;
}

}  // namespace

Handout sudoku_csv_handout() {
  Handout handout;
  handout.assignment.stem = "sudoku";
  handout.assignment.telltale = "suinput";
  handout.assignment.input_file = "suinput.csv";
  handout.assignment.answer_file = "suoutput.csv";
  handout.make = [=](size_t index, common::Random* random) {
    if (index > 0)
      return solvable_problem(index, Method::kSearch, Form::kTable, random);
    return testing(
        kExample,
        grid_problem(sudoku::read_puzzle(kLectureGrid).clues, Form::kTable));
  };
  handout.read = [=](size_t, std::string_view line) {
    Problem problem =
        grid_problem(sudoku::read_batch_problem(line), Form::kTable);
    if (problem.due == Due::kAnswer) return problem;
    throw common::BadInput(
        "the grid has no solution, and this handout asks only for solvable "
        "ones");
  };
  return handout;
}

Handout sudoku_grid_handout(const Choices& choices) {
  const Method hardest = choices.needs.value_or(Method::kHidden);
  std::vector<Grid> given;
  for (const char* text : kHandoutGrids) {
    const Grid clues = sudoku::read_puzzle(text).clues;
    if (is_settled_by(clues, hardest)) given.push_back(clues);
  }
  Handout handout;
  handout.assignment.stem = "sudoku";
  handout.assignment.telltale = "no solution|sudoku";
  handout.assignment.needs_all = true;
  handout.assignment.may_take_file_argument = true;
  handout.make = [=](size_t index, common::Random* random) {
    const auto problem = [&](const Grid& clues) {
      return grid_problem(clues, Form::kRows);
    };
    if (index == 0) return testing(kExample, problem(given[0]));
    if (index % 10 == 1) return problem(spoiled_grid(random));
    if (index <= given.size()) return problem(given[index - 1]);
    if (index == 8)
      return testing("a full grid whose blocks clash",
                     problem(clashing_grid()));
    return solvable_problem(index, hardest, Form::kRows, random);
  };
  handout.read = [=](size_t, std::string_view line) {
    return grid_problem(sudoku::read_batch_problem(line), Form::kRows);
  };
  return handout;
}

}  // namespace grade
