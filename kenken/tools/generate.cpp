// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/tools/generate.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "common/grids/latin_square.h"
#include "kenken/solve.h"

namespace kenken {
namespace {

using Square = std::vector<uint8_t>;

// As in a newspaper, most cages are pairs. Single cells are those left over.
constexpr std::array<size_t, 8> kCageSizes = {2, 2, 2, 2, 3, 3, 3, 4};

// Grows a cage from its first cell into free neighbours.
std::vector<Cell> grow(Cell first, int size, std::vector<bool>* taken,
                       common::Random* random) {
  const size_t wanted = kCageSizes[random->below(kCageSizes.size())];
  std::vector<Cell> cells;
  std::vector<Cell> next = {first};
  while (cells.size() < wanted && !next.empty()) {
    const Cell cell = next[random->below(next.size())];
    next.erase(std::remove(next.begin(), next.end(), cell), next.end());
    cells.push_back(cell);
    (*taken)[cell] = true;
    const auto offer = [&](bool exists, Cell neighbour) {
      if (exists && !(*taken)[neighbour]) next.push_back(neighbour);
    };
    offer(cell >= size, cell - size);
    offer(cell % size > 0, cell - 1);
    offer(cell % size < size - 1, cell + 1);
    offer(cell < size * (size - 1), cell + size);
  }
  std::sort(cells.begin(), cells.end());
  return cells;
}

Cage add_clue(std::vector<Cell> cells, const Square& square,
              common::Random* random) {
  Tally digits;
  for (const Cell cell : cells) digits.add(square[cell]);
  if (cells.size() == 1) return {digits.sum, Op::kNone, std::move(cells)};
  const int high = digits.seen.highest();
  const int low = digits.seen.lowest();
  if (cells.size() == 2 && high % low == 0 && random->below(5) < 3) {
    return {high / low, Op::kDivide, std::move(cells)};
  }
  if (cells.size() == 2 && random->below(2) == 0) {
    return {high - low, Op::kSubtract, std::move(cells)};
  }
  if (random->below(2) == 0) return {digits.sum, Op::kAdd, std::move(cells)};
  return {digits.product, Op::kMultiply, std::move(cells)};
}

}  // namespace

Puzzle generate(int size, common::Random* random) {
  while (true) {
    const Square square = common::random_latin_square(size, 1, random);
    std::vector<bool> taken(square.size());
    std::vector<Cage> cages;
    for (Cell cell = 0; cell < size * size; ++cell) {
      if (taken[cell]) continue;
      cages.push_back(
          add_clue(grow(cell, size, &taken, random), square, random));
    }
    Puzzle puzzle(std::move(cages));
    if (solve(puzzle, Inference::kGac, 2).count == 1) return puzzle;
  }
}

}  // namespace kenken
