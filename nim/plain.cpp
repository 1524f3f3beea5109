// Copyright 2026 The ai-course-solvers contributors.
#include <optional>
#include <string>
#include <vector>

#include "common/plain_numbers.h"
#include "nim/agents.h"
#include "nim/formats.h"

namespace nim {

Piles read_piles(const std::vector<std::string>& words) {
  if (words.empty()) throw common::BadInput("expected piles, as in nim 2 3 5");
  Piles piles;
  for (const std::string& word : words) {
    for (const int tokens : common::numbers_in(word)) piles.push_back(tokens);
  }
  return piles;
}

bool is_large(const Piles& piles) { return work_of(piles) > 5e5; }

std::optional<Move> search_large(const Piles&, Rules, bool) {
  throw common::LimitReached("there are too many tokens to search");
}

}  // namespace nim
