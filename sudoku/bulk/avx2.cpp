// Copyright 2026 The ai-course-solvers contributors.
// The step in AVX2, all sixteen lanes at a time. Only the code between the
// pragmas uses AVX2, so the program still runs on a processor without it.
#include "sudoku/bulk/step.h"

#ifdef __x86_64__
#include <immintrin.h>  // NOLINT(build/include_order)

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), \
                             apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2")
#endif

namespace sudoku::bulk::avx2 {

#include "sudoku/bulk/kernel.h"
#include "sudoku/bulk/split.h"

struct Avx2 {
  using Vector = int16_t __attribute__((vector_size(32)));

  static __m256i raw(Vector v) { return reinterpret_cast<__m256i>(v); }
  static Vector lanes(__m256i v) { return reinterpret_cast<Vector>(v); }

  // Transposes two 8 by 8 squares, one in each half of the vectors.
  [[gnu::always_inline]] static void transpose(__m256i* v) {
    __m256i pairs[8];
    __m256i fours[8];
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      pairs[i] = _mm256_unpacklo_epi16(v[2 * i], v[2 * i + 1]);
      pairs[i + 4] = _mm256_unpackhi_epi16(v[2 * i], v[2 * i + 1]);
    }
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      const int to = i / 2 * 4 + i % 2;
      fours[to] = _mm256_unpacklo_epi32(pairs[2 * i], pairs[2 * i + 1]);
      fours[to + 2] = _mm256_unpackhi_epi32(pairs[2 * i], pairs[2 * i + 1]);
    }
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      v[2 * i] = _mm256_unpacklo_epi64(fours[2 * i], fours[2 * i + 1]);
      v[2 * i + 1] = _mm256_unpackhi_epi64(fours[2 * i], fours[2 * i + 1]);
    }
  }

  static __m128i* eight_cells(Frame* frame, int first) {
    return reinterpret_cast<__m128i*>(&frame->domains[first]);
  }

  static void load(Frame* const* frames, Vector* cells) {
    for (int first = 0; first < kCells; first += 8) {
      __m256i v[8];
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i) {
        v[i] = _mm256_inserti128_si256(
            _mm256_castsi128_si256(*eight_cells(frames[i], first)),
            *eight_cells(frames[i + 8], first), 1);
      }
      transpose(v);
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i) cells[first + i] = lanes(v[i]);
    }
  }

  static void store(const Vector* cells, Frame* const* frames) {
    for (int first = 0; first < kCells; first += 8) {
      __m256i v[8];
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i) v[i] = raw(cells[first + i]);
      transpose(v);
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i) {
        *eight_cells(frames[i], first) = low(v[i]);
        *eight_cells(frames[i + 8], first) = high(v[i]);
      }
    }
  }

  static Vector unless_zero(Vector value, Vector test) {
    return lanes(_mm256_sign_epi16(raw(value), raw(test)));
  }
  static Vector lesser(Vector a, Vector b) {
    return lanes(_mm256_min_epi16(raw(a), raw(b)));
  }
  static __m128i low(__m256i v) { return _mm256_castsi256_si128(v); }
  static __m128i high(__m256i v) { return _mm256_extracti128_si256(v, 1); }
  static unsigned bits(Vector mask) {
    return _mm_movemask_epi8(_mm_packs_epi16(low(raw(mask)), high(raw(mask))));
  }
  static int sum(Vector v) {
    const __m128i halves = _mm_add_epi16(low(raw(v)), high(raw(v)));
    return _mm_cvtsi128_si32(
        _mm_sad_epu8(_mm_packus_epi16(halves, halves), __m128i{}));
  }
};

[[gnu::flatten]] Report propagate(Frame* const* frames) {
  Kernel<Avx2> kernel;
  return kernel.propagate(frames);
}

constexpr Step kStep = {propagate, Splitter<Avx2>::split};

}  // namespace sudoku::bulk::avx2

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif
#endif  // __x86_64__

namespace sudoku::bulk {

const Step* avx2_step() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return &avx2::kStep;
#endif
  return nullptr;
}

}  // namespace sudoku::bulk
