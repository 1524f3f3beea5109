// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/gac/chain.h"

#include <algorithm>
#include <cstring>
#include <vector>

namespace kenken::gac {
namespace {

using Part = uint64_t __attribute__((vector_size(16)));

inline Part load(const uint64_t* words) {
  Part part;
  std::memcpy(&part, words, sizeof part);
  return part;
}

}  // namespace

// A forward pass finds, for each link, the totals that the links before it can
// make. A backward pass keeps the totals from which a goal can still be
// reached. Totals are bits, so one shift adds a weight to all of them at once.
template <int kParts, bool kCarries>
bool Chain::revise(Link* links, int count, const std::vector<int>& goals,
                   int spent) {
  const auto totals = [&](int i) { return before_[i].data() + kWords + 2; };
  const auto has = [](const uint64_t* bits, unsigned total) {
    return bits[total / 64] >> total % 64 & 1;
  };
  constexpr unsigned kBeyond = 128 * kParts;
  const int last = count - 1;
  std::fill_n(totals(1), 2 * kParts, 0);
  for (int k = 0; k < links[0].count; ++k) {
    const unsigned weight = (*links[0].weights)[links[0].sets[k]];
    totals(1)[weight / 64] |= uint64_t{1} << weight % 64;
  }
  for (int i = 1; i < last; ++i) {
    Part next[kParts] = {};
    for (int k = 0; k < links[i].count; ++k) {
      const unsigned weight = (*links[i].weights)[links[i].sets[k]];
      const uint64_t* from = totals(i) - weight / 64;
#pragma GCC unroll 8
      for (int p = 0; p < kParts; ++p) {
        next[p] |= load(from + 2 * p) << weight % 64;
        if (kCarries)
          next[p] |= load(from + 2 * p - 1) >> 1 >> (63 - weight % 64);
      }
    }
    std::memcpy(totals(i + 1), next, sizeof next);
  }

  uint64_t* wanted = totals(0);
  std::fill_n(wanted, 2 * kParts, 0);
  const int* first_goal = goals.data();
  const int* end_goal = first_goal + goals.size();
  const uint64_t* reached = totals(last);
  keep_sets(&links[last], [&](Set set) {
    const unsigned weight = (*links[last].weights)[set];
    uint64_t any = 0;
    for (const int* goal = first_goal; goal != end_goal; ++goal) {
      const unsigned rest = *goal - spent - weight;
      const uint64_t fits = (rest < kBeyond) & has(reached, rest % kBeyond);
      wanted[rest % kBeyond / 64] |= fits << rest % 64;
      any |= fits;
    }
    return any;
  });
  const bool alive = links[last].count > 0;
  for (int i = last - 1; i > 0 && alive; --i) {
    Part earlier[kParts] = {};
    const uint64_t* allowed = totals(i);
    const Weights& weights = *links[i].weights;
    keep_sets(&links[i], [&](Set set) {
      const unsigned weight = weights[set];
      const uint64_t* from = wanted + weight / 64;
      Part any{};
#pragma GCC unroll 8
      for (int p = 0; p < kParts; ++p) {
        Part rest = load(from + 2 * p) >> weight % 64;
        if (kCarries) rest |= load(from + 2 * p + 1) << 1 << (63 - weight % 64);
        rest &= load(allowed + 2 * p);
        earlier[p] |= rest;
        any |= rest;
      }
      return (any[0] | any[1]) != 0;
    });
    std::memcpy(wanted, earlier, sizeof earlier);
  }
  if (alive)
    keep_sets(&links[0],
              [&](Set set) { return has(wanted, (*links[0].weights)[set]); });
  std::fill_n(wanted, 2 * kParts, 0);
  return alive;
}

bool Chain::revise(Link* links, int count, const std::vector<int>& goals,
                   int spent, bool carries) {
  const int most = goals.empty() ? -1 : goals.back() - spent;
  if (most < 0) return false;
  if (!carries && most >= 256)
    return revise<4, false>(links, count, goals, spent);
  if (most < 128) return revise<1, true>(links, count, goals, spent);
  if (most < 256) return revise<2, true>(links, count, goals, spent);
  return most < 512 ? revise<4, true>(links, count, goals, spent)
                    : revise<8, true>(links, count, goals, spent);
}

}  // namespace kenken::gac
