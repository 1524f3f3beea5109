// Copyright 2026 The ai-course-solvers contributors.
// A table of positions, added to the searches without changing them.
#pragma once

#include "common/alphabeta.h"
#include "common/minimax.h"

namespace common {

enum class Player { kMax, kMin };

struct Window {
  int alpha = -kInfinity;
  int beta = kInfinity;
};

// For a game of this type, the compiler prefers the four functions below to the
// book's. Each asks the visitor for the state's value, and gives it the book's
// function to call if it does not know.
template <typename Game, typename Visitor>
struct Visited : Game {
  using State = typename Game::State;

  friend int max_value(const Visited& game, const State& state) {
    const auto search = [&] { return max_value<Visited>(game, state); };
    return game.visitor->visit(state, Player::kMax, Window(), search);
  }
  friend int min_value(const Visited& game, const State& state) {
    const auto search = [&] { return min_value<Visited>(game, state); };
    return game.visitor->visit(state, Player::kMin, Window(), search);
  }
  friend int max_value(const Visited& game, const State& state, int a, int b) {
    const auto search = [&] { return max_value<Visited>(game, state, a, b); };
    return game.visitor->visit(state, Player::kMax, Window{a, b}, search);
  }
  friend int min_value(const Visited& game, const State& state, int a, int b) {
    const auto search = [&] { return min_value<Visited>(game, state, a, b); };
    return game.visitor->visit(state, Player::kMin, Window{a, b}, search);
  }

  Visitor* visitor;
};

}  // namespace common
