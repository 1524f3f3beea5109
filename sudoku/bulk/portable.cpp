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

  // The first or the second halves of two vectors, with their lanes in turn.
  template <int kFrom>
  static Vector zip(Vector a, Vector b) {
    constexpr int kA = kFrom, kB = kWidth + kFrom;
#ifdef __clang__
    return __builtin_shufflevector(a, b, kA, kB, kA + 1, kB + 1, kA + 2, kB + 2,
                                   kA + 3, kB + 3);
#else
    return __builtin_shuffle(
        a, b, Vector{kA, kB, kA + 1, kB + 1, kA + 2, kB + 2, kA + 3, kB + 3});
#endif
  }

  // Three perfect shuffles transpose an 8 by 8 square.
  [[gnu::always_inline]] static void transpose(Vector* v) {
#pragma GCC unroll 3
    for (int round = 0; round < 3; ++round) {
      const Vector old[8] = {v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]};
#pragma GCC unroll 4
      for (int i = 0; i < 4; ++i) {
        v[2 * i] = zip<0>(old[i], old[i + 4]);
        v[2 * i + 1] = zip<4>(old[i], old[i + 4]);
      }
    }
  }

  static void load(Frame* const* frames, Vector* cells) {
    for (int first = 0; first < kCells; first += 8) {
      Vector v[8];
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i)
        v[i] = reinterpret_cast<Vector*>(frames[i])[first / 8];
      transpose(v);
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i) cells[first + i] = v[i];
    }
  }
  static void store(const Vector* cells, Frame* const* frames) {
    for (int first = 0; first < kCells; first += 8) {
      Vector v[8];
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i) v[i] = cells[first + i];
      transpose(v);
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i)
        reinterpret_cast<Vector*>(frames[i])[first / 8] = v[i];
    }
  }
  static Vector unless_zero(Vector value, Vector test) {
    return value & (test > 0);
  }
  static Vector lesser(Vector a, Vector b) { return a < b ? a : b; }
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

[[gnu::flatten]] Report propagate(Frame* const* frames) {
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
