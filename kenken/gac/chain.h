// Copyright 2026 The ai-course-solvers contributors.
// The one rule behind kenken/gac/segments.h: take a set of digits from each of
// some lists, so that their weights add up to a goal.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "kenken/puzzle.h"

namespace kenken::gac {

using Set = uint16_t;                                // a DigitSet's bits
using Weights = std::array<int16_t, 1 << kMaxSize>;  // by set

constexpr int kUnusable = 1024;  // a weight above every goal

struct Link {
  Set* sets;
  int count;
  const Weights* weights;
};

// Moves the sets to keep to the front. There is no branch on `keep`, whose
// results are as good as random.
template <typename Keep>
void keep_sets(Link* link, Keep keep) {
  Set* sets = link->sets;
  int kept = 0;
  for (int i = 0, count = link->count; i < count; ++i) {
    const Set set = sets[i];
    sets[i] = sets[kept];
    sets[kept] = set;
    kept += keep(set);
  }
  link->count = kept;
}

// A cage's operation as a sum. Every right filling weighs one of the goals; a
// few wrong ones may too.
std::vector<int> weigh(const Cage& cage, int size, Weights* weights);

class Chain {
 public:
  // Keeps the sets that have a part in some choice from two links or more,
  // which with `spent` makes one of the ascending goals. False if there is
  // none. Without `carries`, no right choice has two weights with a bit in
  // common.
  bool revise(Link* links, int count, const std::vector<int>& goals, int spent,
              bool carries);

 private:
  template <int kParts, bool kCarries>
  bool revise(Link* links, int count, const std::vector<int>& goals, int spent);

  // A bit for each total, with zeros on both sides for shifts to bring in.
  static constexpr int kWords = kUnusable / 64;
  using Padded = std::array<uint64_t, 3 * kWords + 4>;
  std::vector<Padded> before_ = std::vector<Padded>(kMaxCells + 1);
};

}  // namespace kenken::gac
