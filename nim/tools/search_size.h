// Copyright 2026 The ai-course-solvers contributors.
// The limits on a search: its steps, its table and its stack.
#pragma once

#include <pthread.h>

#include <cstdint>
#include <exception>
#include <functional>
#include <numeric>
#include <vector>

#include "common/error.h"
#include "common/game_search.h"
#include "nim/piles.h"

namespace nim {

constexpr int64_t kMaxSteps = 100'000'000;
constexpr double kMaxPositions = 1 << 27;  // a byte each

inline double choose(int64_t n, int64_t k) {
  double ways = 1;
  for (int64_t i = 1; i <= k; ++i) ways = ways * (n - k + i) / i;
  return ways;
}

inline double token_count(const Piles& piles) {
  return std::accumulate(piles.begin(), piles.end(), 0.0);
}

// How many nodes minimax visits without the table: one for each sequence of
// moves. The count is exact as long as it is within the limit on steps.
inline double plain_tree_size(const Piles& piles) {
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
  double total = 0;
  for (const double count : sequences) total += count;
  return total;
}

inline common::LimitReached too_many_steps() {
  return common::LimitReached(
      "the search passes the limit of 10^8 steps; use --agent nimsum");
}

// The steps that a search may take. Throws common::LimitReached at once if it
// is sure to need more, or too large a table.
inline int64_t allowed_steps(const Piles& piles,
                             common::GameAlgorithm algorithm, bool memo) {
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

// An observer that stops a search when its steps run out.
template <typename Observer>
struct Limited : Observer {
  void enter(uint32_t state, common::Player player, common::Window window) {
    if (--steps_left < 0) throw too_many_steps();
    Observer::enter(state, player, window);
  }

  int64_t steps_left;
};

// A search calls itself once for each token. If that could be more than a small
// stack holds, the work runs on a thread with a large one.
inline void with_stack_for(const Piles& piles,
                           const std::function<void()>& work) {
  if (token_count(piles) <= 100) return work();
  struct Call {
    const std::function<void()>& work;
    std::exception_ptr failure;
  } call = {work, nullptr};
  const auto start = [](void* address) -> void* {
    Call* given = static_cast<Call*>(address);
    try {
      given->work();
    } catch (...) {
      given->failure = std::current_exception();
    }
    return nullptr;
  };
  pthread_attr_t size;
  pthread_attr_init(&size);
  pthread_attr_setstacksize(&size, size_t{32} << 20);
  pthread_t thread{};
  const bool started = pthread_create(&thread, &size, start, &call) == 0;
  pthread_attr_destroy(&size);
  if (!started) return work();
  pthread_join(thread, nullptr);
  if (call.failure) std::rethrow_exception(call.failure);
}

}  // namespace nim
