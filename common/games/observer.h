// Copyright 2026 The ai-course-solvers contributors.
// The events that a GameSearch reports.
#pragma once

#include <climits>
#include <cstdint>

namespace common {

constexpr int kInfinity = INT_MAX;  // larger than every utility

enum class Player { kMax, kMin };

// On the way to a state, MAX is already sure of alpha and MIN of beta.
struct Window {
  int alpha = -kInfinity;
  int beta = kInfinity;
};

// Where a state's value came from.
enum class Finding : uint8_t { kSearched, kGameOver, kInTable };

// Ignores every event, at no cost. An observer may stop a search by throwing.
struct NoGameObserver {
  template <typename State>
  void enter(State /*state*/, Player /*player*/, Window /*window*/) {}
  // The moves that the current state has left will not be tried.
  void cut_off() {}
  void leave(int /*value*/, Finding /*finding*/) {}
};

}  // namespace common
