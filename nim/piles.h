// Copyright 2026 The ai-course-solvers contributors.
// The rules of Nim.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace nim {

using Piles = std::vector<int64_t>;

constexpr size_t kMaxPiles = 64;
constexpr int64_t kMaxTokens = 1'000'000'000'000'000'000;

// Whether taking the last token wins (normal) or loses (misère).
enum class Rules { kNormal, kMisere };

struct Move {
  int64_t tokens;
  int pile;

  bool operator==(const Move& other) const {
    return tokens == other.tokens && pile == other.pile;
  }
};

// Throws common::BadInput unless the piles are within the limits above.
void validate(const Piles& piles);

bool is_over(const Piles& piles);
Piles after(Piles piles, Move move);

}  // namespace nim
