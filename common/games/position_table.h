// Copyright 2026 The ai-course-solvers contributors.
// What a game search has learned about each position, in one byte each.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/games/observer.h"

namespace common {

// Alpha-beta often learns only a bound on a value, so an entry is an interval.
// The interval is for the player to move, so one entry serves both MAX and MIN.
class PositionTable {
 public:
  // A table of size 0 remembers nothing.
  explicit PositionTable(size_t size) : entries_(size) {}

  // The value, or a bound on it that falls outside the window.
  std::optional<int> find(size_t key, Player player, Window window) const {
    if (entries_.empty() || entries_[key] == kUnseen) return std::nullopt;
    const auto [low, high] = seen_by(player, unpack(entries_[key]));
    if (low == high || low >= window.beta) return low;
    if (high <= window.alpha) return high;
    return std::nullopt;
  }

  // Records what a search with this window returned.
  void store(size_t key, Player player, Window window, int value) {
    if (entries_.empty()) return;
    Interval known = seen_by(player, unpack(entries_[key]));
    if (value > window.alpha) known.low = std::max(known.low, value);
    if (value < window.beta) known.high = std::min(known.high, value);
    const auto [low, high] = seen_by(player, known);
    entries_[key] = 16 + 4 * (low + 1) + (1 - high);
  }

 private:
  static constexpr uint8_t kUnseen = 0;
  struct Interval {
    int low;
    int high;
  };

  // Two bits say how far `low` is above -1, and two how far `high` is below +1.
  static Interval unpack(int entry) {
    return {entry / 4 % 4 - 1, 1 - entry % 4};
  }
  static Interval seen_by(Player player, Interval known) {
    return player == Player::kMax ? known : Interval{-known.high, -known.low};
  }

  std::vector<uint8_t> entries_;
};

}  // namespace common
