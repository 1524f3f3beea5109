// Copyright 2026 The ai-course-solvers contributors.
#include "nim/search_size.h"

#include <numeric>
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
      // Choose the sizes that this pile has after each of its moves, and then
      // where those moves stand among the moves in the earlier piles.
      for (int64_t moves = 0; moves <= tokens; ++moves) {
        merged[earlier + moves] += sequences[earlier] * choose(tokens, moves) *
                                   choose(earlier + moves, moves);
      }
    }
    sequences = merged;
  }
  return std::accumulate(sequences.begin(), sequences.end(), 0.0);
}

common::LimitReached too_many_steps() {
  return common::LimitReached(
      "the search passes the limit of 10^8 steps; use --agent nimsum");
}

int64_t allowed_steps(const Piles& piles, common::GameAlgorithm algorithm,
                      bool memo) {
  double positions = 1;
  for (const int64_t pile : piles) positions *= pile + 1.0;
  const double tokens = token_count(piles);
  // With the table, minimax tries each move of each position once, and the
  // average position has half of the tokens.
  if ((memo ? positions * tokens / 2 : plain_tree_size(piles)) <= kMaxSteps)
    return INT64_MAX;
  // Alpha-beta may need far fewer steps. But its first line of play takes one
  // token at a time, and nothing is pruned along that line.
  if (algorithm == common::GameAlgorithm::kMinimax ||
      tokens * tokens / 2 > kMaxSteps)
    throw too_many_steps();
  if (positions <= kMaxPositions) return kMaxSteps;
  throw common::LimitReached(
      "the piles pass the limit of 2^27 positions; use --agent nimsum");
}

}  // namespace nim
