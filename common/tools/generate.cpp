// Copyright 2026 The ai-course-solvers contributors.
#include "common/tools/generate.h"

#include "common/error.h"
#include "common/strings.h"

namespace common {

uint64_t fingerprint(std::string_view text) {
  uint64_t hash = 0xCBF29CE484222325;
  for (const char c : text) hash = (hash ^ (c & 0xFF)) * 0x100000001B3;
  return hash;
}

bool Distinct::is_new(std::string_view text) {
  repeats_ = seen_.insert(fingerprint(text)).second ? 0 : repeats_ + 1;
  if (repeats_ < 10'000) return repeats_ == 0;
  throw BadInput(cat("found only ", counted(seen_.size(), "distinct problem"),
                     " of this kind"));
}

}  // namespace common
