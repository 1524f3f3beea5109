// Copyright 2026 The ai-course-solvers contributors.
// Nim for common::GameSearch. These are the rules of nim/piles.h, but a
// position is packed into one number, for speed.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/error.h"
#include "common/game_search.h"
#include "common/text/strings.h"
#include "nim/agents.h"
#include "nim/piles.h"
#include "nim/tools/search_size.h"

namespace nim {

constexpr size_t kMaxPiles = 64;
constexpr int64_t kMaxTokens = 1'000'000'000'000'000'000;

// Throws common::BadInput unless the piles are within the limits above.
inline void validate(const Piles& piles) {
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

// "(2,3,5)"
inline std::string write_piles(const Piles& piles) {
  return common::cat('(', common::join(piles, ","), ')');
}

// The game from one starting position. A state is a number whose digits are the
// piles: if they start at (2,3,5), then (a,b,c) is a + 3*b + 3*4*c. So a move
// is a subtraction, and a state is its own place in the table of positions.
class Game {
 public:
  using State = uint32_t;
  using Move = nim::Move;

  // Throws common::LimitReached if that search from `start`, with the table of
  // positions (`memo`) or without it, is sure to take too long.
  Game(const Piles& start, Rules rules, bool memo,
       common::GameAlgorithm algorithm = common::GameAlgorithm::kMinimax)
      : rules_(rules) {
    validate(start);
    max_steps_ = allowed_steps(start, algorithm, memo);
    for (const int64_t tokens : start) {
      digits_.push_back({static_cast<State>(tokens + 1), state_count_});
      state_count_ *= tokens + 1;
    }
  }

  int64_t max_steps() const { return max_steps_; }
  // No pile may be larger than it was at the start.
  State state_of(const Piles& piles) const {
    State state = 0;
    for (size_t pile = 0; pile < piles.size(); ++pile) {
      state += piles[pile] * digits_[pile].weight;
    }
    return state;
  }

  static bool is_over(State state) { return state == 0; }
  int utility(State /*state*/) const { return Nim{rules_}.utility({}); }
  State result(State state, Move move) const {
    return state - move.tokens * digits_[move.pile].weight;
  }
  static size_t key(State state) { return state; }
  size_t key_count() const { return state_count_; }

  static constexpr int kBestUtility = 1;
  static std::string mover_name(State /*state*/) { return ""; }
  static std::string move_name(Move move) {
    return common::cat("take ", move.tokens, " from pile ", move.pile);
  }

  std::string position_name(State state) const {
    Piles piles;
    for (const auto [base, weight] : digits_) {
      piles.push_back(state / weight % base);
    }
    return write_piles(piles);
  }

  // The moves are made one by one, because a deep search could not hold a list
  // of them at every level.
  class Moves {
   public:
    struct End {};
    Moves(const Game* game, State state) : game_(game), rest_(state) {
      next_pile();
    }
    Moves begin() const { return *this; }
    End end() const { return {}; }
    bool operator!=(End /*end*/) const { return tokens_ > 0; }
    Move operator*() const { return {take_, pile_}; }
    void operator++() {
      if (++take_ > tokens_) next_pile();
    }

   private:
    void next_pile() {
      take_ = 1;
      for (tokens_ = 0; tokens_ == 0 && rest_ > 0;) {
        const State base = game_->digits_[++pile_].base;
        tokens_ = rest_ % base;
        rest_ /= base;
      }
    }

    const Game* game_;
    State rest_;  // the piles after pile_
    int pile_ = -1;
    State tokens_ = 0;
    State take_ = 1;
  };
  Moves moves(State state) const { return {this, state}; }

 private:
  struct Digit {
    State base;
    State weight;
  };

  Rules rules_;
  int64_t max_steps_;
  std::vector<Digit> digits_;
  State state_count_ = 1;
};

}  // namespace nim
