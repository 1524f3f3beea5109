// Copyright 2026 The ai-course-solvers contributors.
#include "nim/formats.h"

#include <string>
#include <vector>

#include "common/error.h"
#include "common/numbers.h"
#include "common/strings.h"

namespace nim {

std::string write_piles(const Piles& piles) {
  return common::cat('(', common::join(piles, ","), ')');
}

std::string write_move(Move move) {
  return write_piles({move.tokens, move.pile});
}

Piles read_piles(const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    // An unset shell variable, or one read as a comment, would renumber or drop
    // the piles after it.
    if (common::trim(word).empty() || word.front() == '#') {
      common::parse_integer(word, "a pile");
    }
  }
  Piles piles = common::read_numbers(common::join(words, " "), "a pile");
  validate(piles);
  return piles;
}

}  // namespace nim
