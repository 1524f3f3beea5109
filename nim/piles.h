// Copyright 2026 The ai-course-solvers contributors.
// The rules of Nim. A move takes one or more tokens from one pile.
#pragma once

#include <algorithm>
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

struct Nim {
  using State = Piles;
  using Move = nim::Move;

  static bool is_over(const Piles& piles) {
    return *std::max_element(piles.begin(), piles.end()) == 0;
  }

  // The result for the player to move, whose opponent took the last token.
  int utility(const Piles& /*piles*/) const {
    return rules == Rules::kNormal ? -1 : 1;
  }

  // Pile 0 first, fewest tokens first.
  static std::vector<Move> moves(const Piles& piles);
  static Piles result(Piles piles, Move move);

  Rules rules;
};

}  // namespace nim
