// Copyright 2026 The ai-course-solvers contributors.
// The parts of --generate that the three puzzle programs have in common.
#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_set>

#include "common/error.h"
#include "common/text/strings.h"
#include "common/tools/options.h"
#include "common/tools/random.h"

namespace common {

inline int64_t problems_wanted(const Options& options) {
  return options.number("--generate", {0, 1'000'000}).value_or(0);
}

inline Random seeded_random(const Options& options) {
  return Random(options.number("--seed", {}).value_or(1));
}

// The FNV-1a hash. Unlike std::hash, it is the same on every platform.
inline uint64_t fingerprint(std::string_view text) {
  uint64_t hash = 0xCBF29CE484222325;
  for (const char c : text) hash = (hash ^ (c & 0xFF)) * 0x100000001B3;
  return hash;
}

class Distinct {
 public:
  // Whether the text has not come before. Throws BadInput once it seems that
  // nothing new is left.
  bool is_new(std::string_view text) {
    repeats_ = seen_.insert(fingerprint(text)).second ? 0 : repeats_ + 1;
    if (repeats_ < 10'000) return repeats_ == 0;
    throw BadInput(cat("found only ", counted(seen_.size(), "distinct problem"),
                       " of this kind"));
  }

 private:
  std::unordered_set<uint64_t> seen_;
  int repeats_ = 0;
};

}  // namespace common
