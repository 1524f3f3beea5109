// Copyright 2026 The ai-course-solvers contributors.
#include <string>
#include <vector>

#include "common/error.h"
#include "common/text/numbers.h"
#include "common/text/strings.h"
#include "nim/formats.h"
#include "nim/tools/packed.h"

namespace nim {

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
