// Copyright 2026 The ai-course-solvers contributors.
// Random puzzles of every shape, for the KenKen tests.
#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "common/grids/latin_square.h"
#include "kenken/puzzle.h"

namespace tests::caged {

using kenken::Cage;
using kenken::Op;

// Sets the target that the square meets, or for / the nearest below.
inline void aim(Cage* cage, const std::vector<uint8_t>& square,
                common::Random* random) {
  const int first = square[cage->cells[random->below(cage->cells.size())]];
  int64_t sum = 0;
  int64_t product = 1;
  for (const int cell : cage->cells) {
    sum += square[cell];
    product = std::min<int64_t>(product * square[cell], int64_t{1} << 58);
  }
  cage->target = cage->op == Op::kMultiply   ? product
                 : cage->op == Op::kSubtract ? 2 * first - sum
                 : cage->op == Op::kDivide   ? first * first / product
                                             : sum;
}

// Cages of up to `largest` cells around a random solution. They are runs of a
// path that winds through the grid, or else are scattered.
inline std::vector<Cage> random_cages(int size, int largest, bool scattered,
                                      common::Random* random) {
  const std::vector<uint8_t> square =
      common::random_latin_square(size, 1, random);
  std::vector<int> path(size * size);
  std::iota(path.begin(), path.end(), 0);
  for (int row = 1; row < size; row += 2) {
    std::reverse(path.begin() + row * size, path.begin() + (row + 1) * size);
  }
  if (scattered) random->shuffle(&path);
  std::vector<Cage> cages;
  for (auto cell = path.begin(); cell != path.end();) {
    const int count =
        std::min<int>(1 + random->below(largest), path.end() - cell);
    Cage cage{
        0,
        count == 1 ? Op::kNone : static_cast<Op>("+-*/"[random->below(4)]),
        {cell, cell + count}};
    aim(&cage, square, random);
    if (cage.op == Op::kDivide && cage.target == 0) {
      cage.op = Op::kMultiply;
      aim(&cage, square, random);
    }
    cages.push_back(cage);
    cell += count;
  }
  return cages;
}

// A 9x9 puzzle of connected sums and products. So many in a hundred are grown
// to 5 to 8 cells where there is room, and the others to 4 at most.
inline std::vector<Cage> large_cages(int percent, common::Random* random) {
  const std::vector<uint8_t> square = common::random_latin_square(9, 1, random);
  std::vector<bool> taken(81);
  std::vector<Cage> cages;
  for (int first = 0; first < 81; ++first) {
    if (taken[first]) continue;
    taken[first] = true;
    Cage cage{0, random->below(2) == 0 ? Op::kAdd : Op::kMultiply, {first}};
    const size_t size =
        (random->below(100) < percent ? 5 : 1) + random->below(4);
    for (int tries = 0; tries < 200 && cage.cells.size() < size; ++tries) {
      const int from = cage.cells[random->below(cage.cells.size())];
      constexpr int kSteps[] = {-9, -1, 1, 9};
      const int to = from + kSteps[random->below(4)];
      if (to < 0 || to >= 81 || taken[to] ||
          (to / 9 != from / 9 && to % 9 != from % 9))
        continue;
      taken[to] = true;
      cage.cells.push_back(to);
    }
    if (cage.cells.size() == 1) cage.op = Op::kNone;
    aim(&cage, square, random);
    cages.push_back(cage);
  }
  return cages;
}

}  // namespace tests::caged
