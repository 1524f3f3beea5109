// Copyright 2026 The ai-course-solvers contributors.
#include "nim/tools/search_size.h"

#include <vector>

namespace nim {
namespace {

double choose(int64_t n, int64_t k) {
  double ways = 1;
  for (int64_t i = 1; i <= k; ++i) ways = ways * (n - k + i) / i;
  return ways;
}

}  // namespace

double plain_tree_size(const Piles& piles) {
  std::vector<double> sequences = {1};  // by their number of moves
  for (const int64_t tokens : piles) {
    // Even a single pile of n tokens has 2^n sequences.
    if (sequences.size() + tokens > 64) return 0x1p64;
    std::vector<double> merged(sequences.size() + tokens);
    for (size_t earlier = 0; earlier < sequences.size(); ++earlier) {
      // Pick the sizes that this pile passes through, then the turns it gets.
      for (int64_t moves = 0; moves <= tokens; ++moves) {
        merged[earlier + moves] += sequences[earlier] * choose(tokens, moves) *
                                   choose(earlier + moves, moves);
      }
    }
    sequences = merged;
  }
  double total = 0;
  for (const double count : sequences) total += count;
  return total;
}

}  // namespace nim
