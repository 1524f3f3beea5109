// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <string>
#include <vector>

#include "common/text/numbers.h"
#include "common/text/strings.h"
#include "common/text/titles.h"
#include "nim/formats.h"
#include "nim/game.h"

namespace nim {

Piles read_piles(const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    // Refuse an empty word, or a comment among the piles. Passing over either
    // would renumber or drop the piles after it.
    const size_t comment = std::min(word.find('#'), word.find("//"));
    const bool hides_piles =
        comment != common::kNowhere &&
        (words.size() > 1 || !common::is_word(word.substr(comment)));
    if (common::trim(word).empty() || hides_piles)
      common::parse_integer(word, "a pile");
  }
  Piles piles = common::read_numbers(common::join(words, " "), "a pile");
  validate(piles);
  return piles;
}

}  // namespace nim
