// Copyright 2026 The ai-course-solvers contributors.
// All the ways to fill one line, seen as the sets of digits that its first
// cells can hold.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "kenken/puzzle.h"

namespace kenken::gac {

class LineFillings {
 public:
  // The first `inside` cells are the ones whose digit sets are of interest.
  LineFillings(const std::vector<Cell>& cells, int inside,
               const Domains& domains);

  // Calls `keep` with the bits of each set that those cells can hold, and
  // forgets the sets that it turns down.
  template <typename Keep>
  void keep_sets(Keep keep) {
    for (unsigned word = 0; word < sets_.size(); ++word) {
      for (uint64_t rest = sets_[word]; rest != 0; rest &= rest - 1) {
        if (!keep(64 * word + __builtin_ctzll(rest))) {
          sets_[word] ^= rest & -rest;
        }
      }
    }
  }

  // Leaves each cell the digits that it has in some filling that is left.
  void prune(Domains* domains) const;

  // A set of digit sets: bit s stands for the set whose bits are s.
  using Family = std::array<uint64_t, (1 << kMaxSize) / 64>;

 private:
  const std::vector<Cell>& cells_;
  int inside_;
  // The sets that the cells before each cell can hold. For a cell outside, the
  // sets that it and the cells after it can complete to a full line.
  std::array<Family, kMaxSize + 1> before_;
  std::array<Family, kMaxSize + 1> after_;
  Family sets_;
};

}  // namespace kenken::gac
