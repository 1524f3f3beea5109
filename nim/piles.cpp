// Copyright 2026 The ai-course-solvers contributors.
#include "nim/piles.h"

#include <numeric>

#include "common/error.h"
#include "common/strings.h"

namespace nim {

void validate(const Piles& piles) {
  if (piles.empty() || piles.size() > kMaxPiles) {
    throw common::BadInput(common::cat("found ", piles.size(),
                                       " piles; expected 1 to ", kMaxPiles,
                                       ", as in nim 2 3 5"));
  }
  for (size_t pile = 0; pile < piles.size(); ++pile) {
    if (piles[pile] >= 0 && piles[pile] <= kMaxTokens) continue;
    throw common::BadInput(common::cat("pile ", pile, " has ", piles[pile],
                                       " tokens; expected 0 to 10^18"));
  }
}

double token_count(const Piles& piles) {
  return std::accumulate(piles.begin(), piles.end(), 0.0);
}

Piles result(Piles piles, Move move) {
  piles[move.pile] -= move.tokens;
  return piles;
}

}  // namespace nim
