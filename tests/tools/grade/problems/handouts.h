// Copyright 2026 The ai-course-solvers contributors.
// Each assignment, as its own file in this folder describes it.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "common/random.h"
#include "tests/tools/grade/problems/assignment.h"

namespace grade {

struct Handout {
  Assignment assignment;  // without its problems
  // Makes the problem with this index. Index 0 is the handout's example, and
  // the first 20 are planned to show the common mistakes between them.
  std::function<Problem(size_t index, common::Random* random)> make;
  // Reads a line of --from. Throws common::BadInput.
  std::function<Problem(size_t index, std::string_view line)> read;
};

constexpr char kExample[] = "the handout's example";

inline Problem testing(const std::string& what, Problem problem) {
  problem.tests = what;
  return problem;
}

Handout tictactoe_handout(const Choices& choices);
Handout sudoku_csv_handout();
Handout sudoku_grid_handout(const Choices& choices);
Handout nim_handout();
Handout puzzle8_handout();
Handout kenken_handout();

}  // namespace grade
