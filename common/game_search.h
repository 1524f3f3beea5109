// Copyright 2026 The ai-course-solvers contributors.
// Minimax and alpha-beta for a two-player zero-sum game. MAX is the player to
// move at the root, and every value is MAX's: +1 a win, 0 a draw, -1 a loss.
//
// A Game provides the types State and Move, and:
//   is_over(state)       whether the game has ended
//   utility(state)       its result for the player who would move next
//   moves(state)         the legal moves, in the order to try them
//   result(state, move)  the state after a move
//   key(state)           a number below key_count() that identifies the state
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "common/game_observer.h"
#include "common/position_table.h"

namespace common {

enum class GameAlgorithm { kMinimax, kAlphaBeta };

template <typename Game, typename Observer>
class GameSearch {
 public:
  using State = typename Game::State;
  using Move = typename Game::Move;

  // Without `memo` the search walks the plain textbook tree.
  GameSearch(const Game& game, GameAlgorithm algorithm, bool memo,
             Observer* observer)
      : game_(game),
        algorithm_(algorithm),
        table_(memo ? game.key_count() : 0),
        observer_(observer) {}

  // The first of the best moves; nothing if the game is over.
  std::optional<Move> best_move(State state) {
    if (game_.is_over(state)) return std::nullopt;
    observer_->enter(state, Player::kMax, Window());
    std::optional<Move> choice;
    int best = -kInfinity;
    for (const Move move : game_.moves(state)) {
      const int value =
          search(game_.result(state, move), Player::kMin, {best, kInfinity});
      if (value > best) {
        best = value;
        choice = move;
      }
    }
    leave(best, Finding::kSearched);
    return choice;
  }

  // What the state is worth to the player to move.
  int value(State state) { return search(state, Player::kMax, Window()); }

 private:
  int search(State state, Player player, Window window) {
    return algorithm_ == GameAlgorithm::kMinimax
               ? minimax(state, player)
               : alphabeta(state, player, window);
  }

  // The book's MAX-VALUE and MIN-VALUE in one function.
  int minimax(State state, Player player) {
    observer_->enter(state, player, Window());
    if (const auto value = look_up(state, player, Window())) return *value;
    int best = player == Player::kMax ? -kInfinity : kInfinity;
    for (const Move move : game_.moves(state)) {
      const int value = minimax(game_.result(state, move), opponent(player));
      best = player == Player::kMax ? std::max(best, value)
                                    : std::min(best, value);
    }
    table_.store(game_.key(state), player, Window(), best);
    return leave(best, Finding::kSearched);
  }

  // A result inside the window is exact. Any other is only a bound, which is
  // enough to show that one of the players would avoid this state.
  int alphabeta(State state, Player player, const Window window) {
    observer_->enter(state, player, window);
    if (const auto value = look_up(state, player, window)) return *value;
    auto [alpha, beta] = window;
    int best = player == Player::kMax ? -kInfinity : kInfinity;
    for (const Move move : game_.moves(state)) {
      const int value =
          alphabeta(game_.result(state, move), opponent(player), {alpha, beta});
      if (player == Player::kMax) {
        best = std::max(best, value);
        alpha = std::max(alpha, best);
      } else {
        best = std::min(best, value);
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

  // The value of a state that needs no search: it is over, or in the table.
  std::optional<int> look_up(State state, Player player, Window window) {
    if (game_.is_over(state)) {
      const int utility = game_.utility(state);
      return leave(player == Player::kMax ? utility : -utility,
                   Finding::kGameOver);
    }
    const auto known = table_.find(game_.key(state), player, window);
    if (known) leave(*known, Finding::kInTable);
    return known;
  }

  int leave(int value, Finding finding) {
    observer_->leave(value, finding);
    return value;
  }

  Game game_;
  GameAlgorithm algorithm_;
  PositionTable table_;
  Observer* observer_;
};

}  // namespace common
