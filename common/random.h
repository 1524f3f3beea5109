// Copyright 2026 The ai-course-solvers contributors.
// Random numbers that are the same on every platform, which the standard
// library's distributions and shuffle are not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace common {

// SplitMix64 (Steele, Lea and Flood).
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  uint64_t next() {
    uint64_t z = state_ += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
  }

  // From 0 to bound - 1.
  int below(size_t bound) {
    return static_cast<int>((next() >> 32) * bound >> 32);
  }

  template <typename Items>
  void shuffle(Items* items) {
    for (size_t left = items->size(); left > 1; --left) {
      std::swap((*items)[left - 1], (*items)[below(left)]);
    }
  }

 private:
  uint64_t state_;
};

}  // namespace common
