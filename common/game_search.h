// Copyright 2026 The ai-course-solvers contributors.
// Minimax and alpha-beta for a two-player zero-sum game. MAX is the player to
// move at the root, and every value says how good a state is for MAX.
//
// A Game provides the types State and Move, and these functions:
//   is_over(state)       whether the game has ended
//   utility(state)       its result for the player who would move next
//   moves(state)         the legal moves, in the order to try them
//   result(state, move)  the state after a move
//   key(state)           a number below key_count() that identifies the state
#pragma once

#include <algorithm>
#include <optional>

#include "common/games/observer.h"
#include "common/games/position_table.h"

namespace common {

enum class GameAlgorithm { kMinimax, kAlphaBeta };

template <typename Game, typename Observer>
class GameSearch {
 public:
  using State = typename Game::State;
  using Move = typename Game::Move;

  // With `memo`, a table keeps the value of each position, and utilities must
  // be +1, 0 or -1. Without it, the search walks the plain textbook tree.
  GameSearch(const Game& game, GameAlgorithm algorithm, bool memo,
             Observer* observer)
      : game_(game),
        prunes_(algorithm == GameAlgorithm::kAlphaBeta),
        table_(memo ? game.key_count() : 0),
        observer_(observer) {}

  // The first of the best moves, or nothing if the game is over. If no state is
  // worth more than `most`, alpha-beta can stop at a move that reaches it.
  std::optional<Move> best_move(const State& state, int most = kInfinity) {
    if (game_.is_over(state)) return std::nullopt;
    observer_->enter(state, Player::kMax, Window());
    std::optional<Move> choice;
    int best = -kInfinity;
    for (const auto& move : game_.moves(state)) {
      const Window window = prunes_ ? Window{best, most} : Window();
      const int worth = value(game_.result(state, move), Player::kMin, window);
      if (worth > best) choice = move;
      best = std::max(best, worth);
      if (prunes_ && best >= most) break;
    }
    table_.store(game_.key(state), Player::kMax, Window(), best);
    observer_->leave(best, Finding::kSearched);
    return choice;
  }

  // What the state is worth to MAX when it is the turn of `player`. Most states
  // end at the table, so it is much faster to have this inlined in the loops.
  [[gnu::always_inline]] int value(const State& state,
                                   Player player = Player::kMax,
                                   Window window = {}) {
    observer_->enter(state, player, window);
    if (game_.is_over(state)) {
      const int utility = game_.utility(state);
      return leave(player == Player::kMax ? utility : -utility,
                   Finding::kGameOver);
    }
    const size_t key = game_.key(state);
    if (const std::optional<int> known = table_.find(key, player, window)) {
      return leave(*known, Finding::kInTable);
    }
    const int best = player == Player::kMax ? max_value(state, window)
                                            : min_value(state, window);
    table_.store(key, player, window, best);
    return leave(best, Finding::kSearched);
  }

 private:
  // The book's two functions. Plain minimax never changes alpha or beta, so it
  // never cuts off. In alpha-beta, a result outside the window is only a bound,
  // which is enough to show that the other player would avoid this state.
  int max_value(State state, Window window) {
    int best = -kInfinity;
    for (const auto& move : game_.moves(state)) {
      best = std::max(best,
                      value(game_.result(state, move), Player::kMin, window));
      if (!prunes_) continue;
      if (best >= window.beta) return cut_off(best);
      window.alpha = std::max(window.alpha, best);
    }
    return best;
  }

  int min_value(State state, Window window) {
    int best = kInfinity;
    for (const auto& move : game_.moves(state)) {
      best = std::min(best,
                      value(game_.result(state, move), Player::kMax, window));
      if (!prunes_) continue;
      if (best <= window.alpha) return cut_off(best);
      window.beta = std::min(window.beta, best);
    }
    return best;
  }

  int cut_off(int worth) {
    observer_->cut_off();
    return worth;
  }

  int leave(int worth, Finding finding) {
    observer_->leave(worth, finding);
    return worth;
  }

  Game game_;
  bool prunes_;
  PositionTable table_;
  Observer* observer_;
};

}  // namespace common
