// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/generate.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "common/tools/latin_square.h"
#include "sudoku/bulk/engine.h"
#include "sudoku/tools/cells.h"

namespace sudoku {
namespace {

bool is_solved_by(const Grid& clues, Method method) {
  if (method == Method::kSearch) {
    std::vector<bulk::Task> tasks = {{clues}};
    bulk::solve_all(&tasks, 2);
    return tasks[0].solutions == 1;
  }
  const std::optional<Grid> result = solve(clues, method);
  return result && count_unknown(*result) == 0;
}

// Takes clues out of a random full grid while the method still solves it.
Grid dig(Method method, common::Random* random) {
  Grid clues;
  std::copy_n(common::random_latin_square(9, 3, random).begin(), kCells,
              clues.begin());
  std::array<Cell, kCells> order;
  std::iota(order.begin(), order.end(), 0);
  random->shuffle(&order);
  for (const Cell cell : order) {
    Grid fewer = clues;
    fewer[cell] = 0;
    if (is_solved_by(fewer, method)) clues = fewer;
  }
  return clues;
}

}  // namespace

Grid generate(std::optional<Method> needs, common::Random* random) {
  while (true) {
    const Grid clues = dig(needs.value_or(Method::kSearch), random);
    if (!needs || needs == Method::kAc3) return clues;
    const Method weaker =
        needs == Method::kSearch ? Method::kHidden : Method::kAc3;
    if (!is_solved_by(clues, weaker)) return clues;
  }
}

}  // namespace sudoku
