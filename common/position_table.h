// Copyright 2026 The ai-course-solvers contributors.
// What a game search has learned about each position.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/game_observer.h"

namespace common {

// Alpha-beta often learns only a bound on a value, so an entry is an interval.
// It is kept for the player to move, and so serves both MAX and MIN.
class PositionTable {
 public:
  // A table of size 0 remembers nothing.
  explicit PositionTable(size_t size) : entries_(size) {}

  // The value, or a bound on it that falls outside the window.
  std::optional<int> find(size_t key, Player player, Window window) const {
    if (entries_.empty() || !entries_[key].seen) return std::nullopt;
    const Entry entry = seen_by(player, entries_[key]);
    if (entry.low == entry.high || entry.low >= window.beta) return entry.low;
    if (entry.high <= window.alpha) return entry.high;
    return std::nullopt;
  }

  // Records what a search with this window returned.
  void store(size_t key, Player player, Window window, int value) {
    if (entries_.empty()) return;
    Entry entry = seen_by(player, entries_[key]);
    if (value > window.alpha) entry.low = std::max<int16_t>(entry.low, value);
    if (value < window.beta) entry.high = std::min<int16_t>(entry.high, value);
    entry.seen = true;
    entries_[key] = seen_by(player, entry);
  }

 private:
  struct Entry {
    int16_t low = -1;
    int16_t high = 1;
    bool seen = false;
  };

  static Entry seen_by(Player player, Entry entry) {
    if (player == Player::kMax) return entry;
    return {static_cast<int16_t>(-entry.high), static_cast<int16_t>(-entry.low),
            entry.seen};
  }

  std::vector<Entry> entries_;
};

}  // namespace common
