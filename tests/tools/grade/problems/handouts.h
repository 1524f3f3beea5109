// Copyright 2026 The ai-course-solvers contributors.
// Each assignment, as its own file in this folder describes it.
#pragma once

#include <functional>
#include <string_view>

#include "common/random.h"
#include "common/tools/options.h"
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

Handout tictactoe_handout(const common::Options& options);
Handout sudoku_csv_handout();
Handout sudoku_grid_handout(const common::Options& options);
Handout nim_handout();
Handout puzzle8_handout();
Handout kenken_handout();

}  // namespace grade
