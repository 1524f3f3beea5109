// Copyright 2026 The ai-course-solvers contributors.
#include "tests/support/grids.h"

#include <array>
#include <string>

namespace tests {
namespace {

bool is_clue(char c) { return c >= '1' && c <= '9'; }

std::array<int, 9> line_order(common::Random* random) {
  std::array<int, 3> bands = {0, 1, 2};
  random->shuffle(&bands);
  std::array<int, 9> order{};
  for (int band = 0; band < 3; ++band) {
    std::array<int, 3> lines = {0, 1, 2};
    random->shuffle(&lines);
    for (int i = 0; i < 3; ++i)
      order[3 * band + i] = 3 * bands[band] + lines[i];
  }
  return order;
}

// The digits in use in each row, column and block.
class Used {
 public:
  // False if two clues clash.
  bool take_all(std::string_view grid) {
    for (int cell = 0; cell < 81; ++cell) {
      if (!is_clue(grid[cell])) continue;
      if ((at(cell) >> (grid[cell] - '1') & 1) != 0) return false;
      flip(cell, grid[cell] - '1');
    }
    return true;
  }
  int at(int cell) const {
    return rows_[cell / 9] | columns_[cell % 9] |
           blocks_[cell / 27][cell % 9 / 3];
  }
  void flip(int cell, int digit) {
    rows_[cell / 9] ^= 1 << digit;
    columns_[cell % 9] ^= 1 << digit;
    blocks_[cell / 27][cell % 9 / 3] ^= 1 << digit;
  }

 private:
  int rows_[9] = {};
  int columns_[9] = {};
  int blocks_[3][3] = {};
};

int count_from(std::string* grid, Used* used, int limit) {
  int best = -1;
  int most = -1;
  for (int cell = 0; cell < 81 && most < 8; ++cell) {
    if (is_clue((*grid)[cell])) continue;
    const int taken = __builtin_popcount(used->at(cell));
    if (taken > most) {
      most = taken;
      best = cell;
    }
  }
  if (best < 0) return 1;
  int count = 0;
  for (int digit = 0; digit < 9 && count < limit; ++digit) {
    if ((used->at(best) >> digit & 1) != 0) continue;
    (*grid)[best] = '1' + digit;
    used->flip(best, digit);
    count += count_from(grid, used, limit - count);
    used->flip(best, digit);
    (*grid)[best] = '.';
  }
  return count;
}

}  // namespace

std::string random_symmetry(std::string_view grid, common::Random* random) {
  const std::array<int, 9> rows = line_order(random);
  const std::array<int, 9> columns = line_order(random);
  std::string digits = "123456789";
  random->shuffle(&digits);
  const bool transposed = random->below(2) == 1;
  std::string image(81, '.');
  for (int cell = 0; cell < 81; ++cell) {
    const int row = rows[cell / 9];
    const int column = columns[cell % 9];
    const char c = grid[transposed ? 9 * column + row : 9 * row + column];
    image[cell] = is_clue(c) ? digits[c - '1'] : c;
  }
  return image;
}

bool completes(std::string_view clues, std::string_view answer) {
  if (answer.size() != 81) return false;
  for (int cell = 0; cell < 81; ++cell) {
    if (!is_clue(answer[cell])) return false;
    if (is_clue(clues[cell]) && clues[cell] != answer[cell]) return false;
  }
  return Used().take_all(answer);
}

int count_solutions(std::string clues, int limit) {
  Used used;
  return used.take_all(clues) ? count_from(&clues, &used, limit) : 0;
}

}  // namespace tests
