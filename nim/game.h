// Copyright 2026 The ai-course-solvers contributors.
// Nim for common::GameSearch. These are the rules of nim/piles.h, but a
// position is packed into one number, for speed.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/game_search.h"
#include "nim/piles.h"

namespace nim {

// The handout's two agents. Each plays the first of the best moves, or nothing
// if no token is left. They throw std::invalid_argument for bad piles, and
// common::LimitReached if the search would take too long.
std::optional<Move> minimax(const Piles& piles, Rules rules = Rules::kNormal);
std::optional<Move> alphabeta(const Piles& piles, Rules rules = Rules::kNormal);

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
       common::GameAlgorithm algorithm = common::GameAlgorithm::kMinimax);

  int64_t max_steps() const { return max_steps_; }
  // No pile may be larger than it was at the start.
  State state_of(const Piles& piles) const;
  Piles piles_of(State state) const;

  static bool is_over(State state) { return state == 0; }
  int utility(State /*state*/) const {
    return rules_ == Rules::kNormal ? -1 : 1;
  }
  State result(State state, Move move) const {
    return state - move.tokens * digits_[move.pile].weight;
  }
  static size_t key(State state) { return state; }
  size_t key_count() const { return state_count_; }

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
