// Copyright 2026 The ai-course-solvers contributors.
// The rules of Nim. A move takes one or more tokens from one pile.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace nim {

using Piles = std::vector<int64_t>;

// Whether taking the last token wins (normal) or loses (misere).
enum class Rules { kNormal, kMisere };

struct Move {
  int64_t tokens;
  int pile;

  bool operator==(Move b) const { return tokens == b.tokens && pile == b.pile; }
};

constexpr size_t kMaxPiles = 64;
constexpr int64_t kMaxTokens = 1'000'000'000'000'000'000;

// Throws common::BadInput unless the piles are within the limits above.
void validate(const Piles& piles);

// It is a double, because the sum may not fit in 64 bits.
double token_count(const Piles& piles);

// The game is over when no token is left.
inline bool is_over(const Piles& piles) { return token_count(piles) == 0; }
Piles result(Piles piles, Move move);

}  // namespace nim
