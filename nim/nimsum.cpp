// Copyright 2026 The ai-course-solvers contributors.
#include "nim/nimsum.h"

#include <vector>

namespace nim {

int64_t nim_sum(const Piles& piles) {
  int64_t sum = 0;
  for (const int64_t tokens : piles) sum ^= tokens;
  return sum;
}

bool is_misere_ending(const Piles& piles, Rules rules) {
  for (const int64_t tokens : piles) {
    if (tokens > 1) return false;
  }
  return rules == Rules::kMisere;
}

bool is_winning(const Piles& piles, Rules rules) {
  return (nim_sum(piles) != 0) != is_misere_ending(piles, rules);
}

std::vector<Move> winning_moves(const Piles& piles, Rules rules) {
  std::vector<Move> moves;
  const int64_t sum = nim_sum(piles);
  for (int pile = 0; pile < static_cast<int>(piles.size()); ++pile) {
    // Leave a nim-sum of 0, or of 1 if that is a misère ending.
    for (const int64_t sum_left : {0, 1}) {
      const Move move{piles[pile] - (piles[pile] ^ sum ^ sum_left), pile};
      if (move.tokens > 0 && !is_winning(result(piles, move), rules)) {
        moves.push_back(move);
      }
    }
  }
  return moves;
}

std::optional<Move> nimsum(const Piles& piles, Rules rules) {
  validate(piles);
  const std::vector<Move> winners = winning_moves(piles, rules);
  if (!winners.empty()) return winners.front();
  for (int pile = 0; pile < static_cast<int>(piles.size()); ++pile) {
    if (piles[pile] > 0) return Move{1, pile};
  }
  return std::nullopt;
}

}  // namespace nim
