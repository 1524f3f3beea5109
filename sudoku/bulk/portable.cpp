// Copyright 2026 The ai-course-solvers contributors.
// The step in the compiler's generic vectors, eight lanes at a time.
#include <cstring>

#include "sudoku/bulk/step.h"

namespace sudoku::bulk {
namespace portable {

#include "sudoku/bulk/kernel.h"
#include "sudoku/bulk/split.h"

struct Portable {
  using Vector = int16_t __attribute__((vector_size(16)));
  static constexpr int kWidth = 8;

  static void load(Frame* const* frames, Vector* cells) {
    for (int cell = 0; cell < kCells; ++cell) {
      Vector column{};
#pragma GCC unroll 8
      for (int lane = 0; lane < kWidth; ++lane) {
        column[lane] = frames[lane]->domains[cell];
      }
      cells[cell] = column;
    }
  }
  static void store(const Vector* cells, Frame* const* frames) {
    for (int cell = 0; cell < kCells; ++cell) {
#pragma GCC unroll 8
      for (int lane = 0; lane < kWidth; ++lane) {
        frames[lane]->domains[cell] = cells[cell][lane];
      }
    }
  }
  static Vector unless_zero(Vector value, Vector test) {
    return value & (test > 0);
  }
  static Vector lesser(Vector a, Vector b) { return a ^ ((a ^ b) & (b < a)); }
  static unsigned bits(Vector mask) {
    return sum(mask & Vector{1, 2, 4, 8, 16, 32, 64, 128});
  }
  // The product's top 16 bits are the sum of the word's four lanes.
  static int sum(Vector v) {
    uint64_t words[2];
    std::memcpy(words, &v, sizeof v);
    return (words[0] + words[1]) * 0x0001'0001'0001'0001 >> 48;
  }
};

Report propagate(Frame* const* frames) {
  Kernel<Portable> kernel;
  const Report low = kernel.propagate(frames);
  const Report high = kernel.propagate(frames + Portable::kWidth);
  return {low.failed | high.failed << Portable::kWidth,
          low.solved | high.solved << Portable::kWidth,
          low.stalled | high.stalled << Portable::kWidth};
}

constexpr Step kStep = {propagate, Splitter<Portable>::split};

}  // namespace portable

const Step* portable_step() { return &portable::kStep; }

}  // namespace sudoku::bulk
