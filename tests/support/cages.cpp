// Copyright 2026 The ai-course-solvers contributors.
#include "tests/support/cages.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace tests {
namespace {

using kenken::Op;

// Only the choice of the first value can matter, so rotations are enough.
bool holds(const kenken::Cage& cage, const std::vector<int>& digits) {
  const size_t count = cage.cells.size();
  for (size_t first = 0; first < count; ++first) {
    __int128_t value = digits[cage.cells[first]];
    bool exact = true;
    for (size_t i = 1; i < count && exact; ++i) {
      const int digit = digits[cage.cells[(first + i) % count]];
      if (cage.op == Op::kAdd) value += digit;
      if (cage.op == Op::kSubtract) value -= digit;
      if (cage.op == Op::kMultiply) value *= digit;
      exact =
          value <= INT64_MAX && (cage.op != Op::kDivide || value % digit == 0);
      if (cage.op == Op::kDivide) value /= digit;
    }
    if (exact && value == cage.target) return true;
  }
  return false;
}

}  // namespace

bool solves(const std::vector<kenken::Cage>& cages,
            const std::vector<int>& digits) {
  size_t cells = 0;
  for (const kenken::Cage& cage : cages) cells += cage.cells.size();
  if (digits.size() != cells) return false;
  const int size = std::lround(std::sqrt(cells));
  std::vector<int> seen(2 * size);
  for (int cell = 0; cell < size * size; ++cell) {
    if (digits[cell] < 1 || digits[cell] > size) return false;
    for (const int line : {cell / size, size + cell % size}) {
      if ((seen[line] >> digits[cell] & 1) != 0) return false;
      seen[line] |= 1 << digits[cell];
    }
  }
  return std::all_of(cages.begin(), cages.end(), [&](const kenken::Cage& cage) {
    return holds(cage, digits);
  });
}

}  // namespace tests
