// Copyright 2026 The ai-course-solvers contributors.
// The terms of a game search, and the events that it reports.
#pragma once

#include <cstdint>

namespace common {

// Beyond every utility.
constexpr int kInfinity = 2;

enum class Player : uint8_t { kMax, kMin };

constexpr Player opponent(Player player) {
  return player == Player::kMax ? Player::kMin : Player::kMax;
}

// MAX is already sure of alpha, and MIN of beta, somewhere on the way here.
struct Window {
  int alpha = -kInfinity;
  int beta = kInfinity;
};

// Where a state's value came from.
enum class Finding : uint8_t { kSearched, kGameOver, kInTable };

// Ignores every event, at no cost.
struct NoGameObserver {
  template <typename State>
  void enter(State /*state*/, Player /*player*/, Window /*window*/) {}
  // The moves that the current state has left will not be tried.
  void cut_off() {}
  void leave(int /*value*/, Finding /*finding*/) {}
};

}  // namespace common
