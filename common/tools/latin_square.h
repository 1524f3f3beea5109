// Copyright 2026 The ai-course-solvers contributors.
// Random solutions, from which KenKen and Sudoku problems are made.
#pragma once

#include <cstdint>
#include <vector>

#include "common/tools/random.h"

namespace common {

// The digits 1 to `size` in row order, none twice in a row, in a column or in a
// `block` by `block` square. A block of 1 asks for a plain Latin square.
std::vector<uint8_t> random_latin_square(int size, int block, Random* random);

}  // namespace common
