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

#include "common/tools/game_observer.h"
#include "common/tools/position_table.h"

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
        algorithm_(algorithm),
        table_(memo ? game.key_count() : 0),
        observer_(observer) {}

  // The first of the best moves, or nothing if the game is over.
  std::optional<Move> best_move(const State& state) {
    if (game_.is_over(state)) return std::nullopt;
    observer_->enter(state, Player::kMax, Window());
    std::optional<Move> choice;
    int best = -kInfinity;
    for (const auto& move : game_.moves(state)) {
      const int worth =
          value(game_.result(state, move), Player::kMin, {best, kInfinity});
      if (worth > best) choice = move;
      best = std::max(best, worth);
    }
    observer_->leave(best, Finding::kSearched);
    return choice;
  }

  // What the state is worth to MAX when it is the turn of `player`.
  int value(const State& state, Player player = Player::kMax,
            Window window = {}) {
    return algorithm_ == GameAlgorithm::kMinimax
               ? minimax(state, player)
               : alphabeta(state, player, window);
  }

 private:
  // The book's MAX-VALUE and MIN-VALUE in one function.
  int minimax(const State& state, Player player) {
    observer_->enter(state, player, Window());
    if (const auto known = look_up(state, player, Window())) return *known;
    int best = player == Player::kMax ? -kInfinity : kInfinity;
    for (const auto& move : game_.moves(state)) {
      const int worth = minimax(game_.result(state, move), opponent(player));
      best = player == Player::kMax ? std::max(best, worth)
                                    : std::min(best, worth);
    }
    table_.store(game_.key(state), player, Window(), best);
    return leave(best, Finding::kSearched);
  }

  // A result between alpha and beta is exact. Any other is only a bound, which
  // is enough to show that one of the players would avoid this state.
  int alphabeta(const State& state, Player player, const Window window) {
    observer_->enter(state, player, window);
    if (const auto known = look_up(state, player, window)) return *known;
    auto [alpha, beta] = window;
    int best = player == Player::kMax ? -kInfinity : kInfinity;
    for (const auto& move : game_.moves(state)) {
      const int worth =
          alphabeta(game_.result(state, move), opponent(player), {alpha, beta});
      if (player == Player::kMax) {
        best = std::max(best, worth);
        alpha = std::max(alpha, best);
      } else {
        best = std::min(best, worth);
        beta = std::min(beta, best);
      }
      if (alpha >= beta) {
        observer_->cut_off();
        break;
      }
    }
    table_.store(game_.key(state), player, window, best);
    return leave(best, Finding::kSearched);
  }

  // The value of a state that needs no search, because the game is over or the
  // table has it.
  std::optional<int> look_up(const State& state, Player player, Window window) {
    if (game_.is_over(state)) {
      const int utility = game_.utility(state);
      return leave(player == Player::kMax ? utility : -utility,
                   Finding::kGameOver);
    }
    const auto known = table_.find(game_.key(state), player, window);
    if (known) leave(*known, Finding::kInTable);
    return known;
  }

  int leave(int worth, Finding finding) {
    observer_->leave(worth, finding);
    return worth;
  }

  Game game_;
  GameAlgorithm algorithm_;
  PositionTable table_;
  Observer* observer_;
};

}  // namespace common
