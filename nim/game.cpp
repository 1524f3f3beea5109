// Copyright 2026 The ai-course-solvers contributors.
#include "nim/game.h"

#include "nim/search_size.h"
#include "nim/searcher.h"

namespace nim {
namespace {

std::optional<Move> decide(const Piles& piles, Rules rules,
                           common::GameAlgorithm algorithm) {
  return Searcher(Game(piles, rules, true, algorithm), algorithm, true,
                  common::NoGameObserver())
      .best_move(piles);
}

}  // namespace

std::optional<Move> minimax(const Piles& piles, Rules rules) {
  return decide(piles, rules, common::GameAlgorithm::kMinimax);
}

std::optional<Move> alphabeta(const Piles& piles, Rules rules) {
  return decide(piles, rules, common::GameAlgorithm::kAlphaBeta);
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
  for (size_t pile = 0; pile < piles.size(); ++pile)
    state += piles[pile] * digits_[pile].weight;
  return state;
}

Piles Game::piles_of(State state) const {
  Piles piles;
  for (const auto [base, weight] : digits_)
    piles.push_back(state / weight % base);
  return piles;
}

}  // namespace nim
