// Copyright 2026 The ai-course-solvers contributors.
#include "common/read/brackets.h"

#include "common/error.h"
#include "common/strings.h"

namespace common {

void Brackets::see(char c, int64_t line) {
  if (is_one_of(c, kOpeningBrackets)) {
    if (depth() == kMaxBracketDepth) {
      throw BadInput(cat("brackets are nested deeper than the limit of ",
                         kMaxBracketDepth),
                     line);
    }
    open_.push_back({c, line});
  } else if (is_one_of(c, kClosingBrackets)) {
    if (open_.empty()) throw BadInput(cat('\'', c, "' closes nothing"), line);
    const char due =
        kClosingBrackets[kOpeningBrackets.find(open_.back().bracket)];
    if (c != due) {
      throw BadInput(cat("found '", c, "'; expected '", due, '\''), line);
    }
    open_.pop_back();
  }
}

void Brackets::expect_closed() const {
  if (open_.empty()) return;
  throw BadInput(cat('\'', open_.back().bracket, "' is never closed"),
                 open_.back().line);
}

}  // namespace common
