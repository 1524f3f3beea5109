// Copyright 2026 The ai-course-solvers contributors.
#include "nim/tools/packed.h"

#include <string>

#include "common/text/strings.h"
#include "nim/tools/search_size.h"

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

std::string write_piles(const Piles& piles) {
  return common::cat('(', common::join(piles, ","), ')');
}

Game::Game(const Piles& start, Rules rules, bool memo,
           common::GameAlgorithm algorithm)
    : rules_(rules) {
  validate(start);
  max_steps_ = allowed_steps(start, algorithm, memo);
  for (const int64_t tokens : start) {
    digits_.push_back({static_cast<State>(tokens + 1), state_count_});
    state_count_ *= tokens + 1;
  }
}

Game::State Game::state_of(const Piles& piles) const {
  State state = 0;
  for (size_t pile = 0; pile < piles.size(); ++pile) {
    state += piles[pile] * digits_[pile].weight;
  }
  return state;
}

std::string Game::move_name(Move move) {
  return common::cat("take ", move.tokens, " from pile ", move.pile);
}

std::string Game::position_name(State state) const {
  Piles piles;
  for (const auto [base, weight] : digits_) {
    piles.push_back(state / weight % base);
  }
  return write_piles(piles);
}

}  // namespace nim
