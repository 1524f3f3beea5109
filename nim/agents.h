// Copyright 2026 The ai-course-solvers contributors.
// The two agents. Each plays the first best move, or none if no token is left.
#pragma once

#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <unordered_map>

#include "common/alphabeta.h"
#include "common/minimax.h"
#include "common/visited.h"
#include "nim/piles.h"

namespace nim {

// Many orders of moves lead to the same piles, so each value is kept.
class Memo {
 public:
  template <typename Search>
  int visit(const Piles& piles, common::Player player, common::Window window,
            Search search) {
    const auto turn = static_cast<int>(player);
    std::u32string key(piles.begin(), piles.end());
    for (const char32_t part : {turn, window.alpha, window.beta}) key += part;
    if (const auto known = values_.find(key); known != values_.end()) {
      return known->second;
    }
    const int value = search();
    return values_[key] = value;
  }

 private:
  // The key is a row of numbers. As a string, it comes with a hash function.
  std::unordered_map<std::u32string, int> values_;
};

// The moves of all positions together, each of which minimax tries.
inline double work_of(const Piles& piles) {
  double positions = 1;
  for (const int64_t tokens : piles) positions *= tokens + 1.0;
  return positions * std::accumulate(piles.begin(), piles.end(), 0.0) / 2;
}

// Whether the piles are too large for a Memo, and what to play then.
bool is_large(const Piles& piles);
std::optional<Move> search_large(const Piles& piles, Rules rules, bool prunes);

inline std::optional<Move> minimax(const Piles& piles,
                                   Rules rules = Rules::kNormal) {
  if (is_large(piles)) return search_large(piles, rules, false);
  Memo memo;
  return minimax_decision(common::Visited<Nim, Memo>{{rules}, &memo}, piles);
}

inline std::optional<Move> alphabeta(const Piles& piles,
                                     Rules rules = Rules::kNormal) {
  if (is_large(piles)) return search_large(piles, rules, true);
  Memo memo;
  return alphabeta_search(common::Visited<Nim, Memo>{{rules}, &memo}, piles);
}

}  // namespace nim
