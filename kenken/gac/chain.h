// Copyright 2026 The ai-course-solvers contributors.
// Every rule in kenken/gac/segments.h has this form: choose one set of digits
// from each of several lists, so that the sets' weights add up to a goal.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "kenken/puzzle.h"

namespace kenken::gac {

using Set = uint16_t;                                // a DigitSet's bits
using Weights = std::array<int16_t, 1 << kMaxSize>;  // by set

constexpr int kUnusable = 1024;  // a weight above every goal

// One of a rule's lists. Its first `count` sets are still possible.
struct Link {
  Set* sets;
  int count;
  const Weights* weights;
};

// Moves the sets that pass `keep` to the front. The loop has no `if`, because
// the processor could not predict it, and wrong predictions are slow.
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

// Turns a cage's operation into a sum: sets the weights, and returns the goals.
// Every right filling adds up to a goal, but a few wrong ones may do so too.
std::vector<int> weigh(const Cage& cage, int size, Weights* weights);

class Chain {
 public:
  // Keeps each set that can add up to a goal, together with `spent` and one set
  // from every other link. False if none can. It needs two links or more, and
  // ascending goals. `carries` is false if no right sum has a binary carry.
  bool revise(Link* links, int count, const std::vector<int>& goals, int spent,
              bool carries);

 private:
  template <int kParts, bool kCarries>
  bool revise(Link* links, int count, const std::vector<int>& goals, int spent);

  // Each total has a bit. Zeros on both sides let a shift read past the ends.
  static constexpr int kWords = kUnusable / 64;
  using Padded = std::array<uint64_t, 3 * kWords + 4>;
  std::vector<Padded> before_ = std::vector<Padded>(kMaxCells + 1);
};

}  // namespace kenken::gac
