// Copyright 2026 The ai-course-solvers contributors.
// The fewest moves in which A* has reached each board so far.
#pragma once

#include <climits>
#include <cstdint>
#include <utility>
#include <vector>

#include "puzzle8/board.h"

namespace puzzle8 {

// A hash table in one array. std::unordered_map would do the same job, but it
// allocates memory for each entry, which makes A* much slower.
class BestCosts {
 public:
  // A new board costs INT_MAX. The reference is good until the next look-up.
  int& operator[](const Board& board) {
    if (2 * used_ > slots_.size()) grow();
    Slot& slot = find(board.key());
    used_ += std::exchange(slot.key, board.key()) == kFree;
    return slot.cost;
  }

 private:
  static constexpr uint64_t kFree = 0;  // no board is all blanks
  struct Slot {
    uint64_t key = kFree;
    int cost = INT_MAX;
  };

  Slot& find(uint64_t key) {
    // Multiplying by a large odd number mixes every tile into the top bits.
    for (size_t index = key * 0x9E3779B97F4A7C15 >> 40;; ++index) {
      Slot& slot = slots_[index & (slots_.size() - 1)];
      if (slot.key == key || slot.key == kFree) return slot;
    }
  }

  void grow() {
    const std::vector<Slot> old =
        std::exchange(slots_, std::vector<Slot>(4 * slots_.size()));
    for (const Slot& slot : old) {
      if (slot.key != kFree) find(slot.key) = slot;
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(1024);  // a power of two
  size_t used_ = 0;
};

}  // namespace puzzle8
