// Copyright 2026 The ai-course-solvers contributors.
// Random solutions, from which KenKen and Sudoku problems are made.
#pragma once

#include <cstdint>
#include <vector>

#include "common/random.h"

namespace common {

// A grid of the digits 1 to `size`, in row order. No digit stands twice in a
// row, a column or a `block` by `block` square. KenKen has no blocks, and
// passes 1.
std::vector<uint8_t> random_latin_square(int size, int block, Random* random);

}  // namespace common
