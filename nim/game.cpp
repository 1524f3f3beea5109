// Copyright 2026 The ai-course-solvers contributors.
#include "nim/game.h"

#include <string>

#include "common/error.h"
#include "nim/formats.h"
#include "nim/search_size.h"

namespace nim {
namespace {

std::optional<Move> decide(const Piles& piles, Rules rules,
                           common::GameAlgorithm algorithm) {
  const Game game(piles, rules, true);
  common::NoGameObserver observer;
  return common::GameSearch(game, algorithm, true, &observer)
      .best_move(game.state_of(piles));
}

}  // namespace

Game::Game(const Piles& start, Rules rules, bool memo) : rules_(rules) {
  validate(start);
  if ((memo ? steps_with_table(start) : plain_tree_size(start)) > kMaxSteps) {
    throw common::LimitReached(
        "searching this position would pass the limit of 10^8 steps; "
        "use --agent nimsum");
  }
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

std::string Game::move_name(Move move) { return write_move(move); }

std::string Game::position_name(State state) const {
  Piles piles;
  for (const auto [base, weight] : digits_) {
    piles.push_back(state / weight % base);
  }
  return write_piles(piles);
}

std::optional<Move> minimax(const Piles& piles, Rules rules) {
  return decide(piles, rules, common::GameAlgorithm::kMinimax);
}

std::optional<Move> alphabeta(const Piles& piles, Rules rules) {
  return decide(piles, rules, common::GameAlgorithm::kAlphaBeta);
}

}  // namespace nim
