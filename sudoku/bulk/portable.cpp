// Copyright 2026 The ai-course-solvers contributors.
// The step in the compiler's generic vectors, eight lanes at a time.
#include <cstring>

#include "sudoku/bulk/step.h"

namespace sudoku::bulk {
namespace portable {

#include "sudoku/bulk/kernel.h"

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
  static Vector count(Vector v) {
    v -= v >> 1 & 0x55;
    v = (v & 0x133) + (v >> 2 & 0x33);
    return (v + (v >> 4) + (v >> 8)) & 15;
  }
  static Vector lesser(Vector a, Vector b) { return a ^ ((a ^ b) & (b < a)); }
  static Vector greater(Vector a, Vector b) { return a ^ ((a ^ b) & (b > a)); }
};

void step(Frame* const* frames, int16_t* reports) {
  for (int lane = 0; lane < kLanes; lane += Portable::kWidth) {
    Kernel<Portable> kernel;
    const Portable::Vector result = kernel.step(frames + lane);
    std::memcpy(reports + lane, &result, sizeof result);
  }
}

}  // namespace portable

Step portable_step() { return portable::step; }

}  // namespace sudoku::bulk
