// Copyright 2026 The ai-course-solvers contributors.
#include "common/grids/latin_square.h"

#include <vector>

#include "common/grids/digit_set.h"

namespace common {
namespace {

DigitSet allowed_at(const std::vector<uint8_t>& cells, int size, int block,
                    int cell) {
  const int row = cell / size;
  const int column = cell % size;
  DigitSet allowed = DigitSet::up_to(size);
  for (int r = 0; r < row; ++r) allowed.erase(cells[r * size + column]);
  for (int c = 0; c < column; ++c) allowed.erase(cells[row * size + c]);
  for (int r = row - row % block; r < row; ++r) {
    for (int c = 0; c < block; ++c) {
      allowed.erase(cells[r * size + column - column % block + c]);
    }
  }
  return allowed;
}

bool fill_from(int cell, int size, int block, Random* random,
               std::vector<uint8_t>* cells) {
  if (cell == size * size) return true;
  DigitSet untried = allowed_at(*cells, size, block, cell);
  while (!untried.empty()) {
    DigitSet digit = untried.begin();
    for (int skip = random->below(untried.size()); skip > 0; --skip) ++digit;
    (*cells)[cell] = *digit;
    if (fill_from(cell + 1, size, block, random, cells)) return true;
    untried.erase(*digit);
  }
  return false;
}

}  // namespace

std::vector<uint8_t> random_latin_square(int size, int block, Random* random) {
  std::vector<uint8_t> cells(size * size);
  fill_from(0, size, block, random, &cells);
  return cells;
}

}  // namespace common
