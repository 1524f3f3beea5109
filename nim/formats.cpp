// Copyright 2026 The ai-course-solvers contributors.
#include "nim/formats.h"

#include <string>
#include <vector>

#include "common/error.h"
#include "common/read/lists.h"
#include "common/strings.h"

namespace nim {

using common::cat;

Piles read_piles(const std::vector<std::string>& words) {
  // Passing over an empty word would renumber the piles after it.
  for (const std::string& word : words) {
    if (common::trim(word).empty())
      throw common::BadInput("a pile is ''; expected a whole number");
  }
  Piles piles = common::read_numbers(common::join(words, " "), "a pile");
  validate(piles);
  return piles;
}

std::string write_piles(const Piles& piles) {
  return cat('(', common::join(piles, ","), ')');
}

std::string write_move(Move move) {
  return cat('(', move.tokens, ',', move.pile, ')');
}

std::string move_in_words(Move move) {
  return cat("take ", move.tokens, " from pile ", move.pile);
}

}  // namespace nim
