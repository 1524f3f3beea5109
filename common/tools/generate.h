// Copyright 2026 The ai-course-solvers contributors.
// The parts of --generate that the three puzzle programs have in common.
#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_set>

namespace common {

// The FNV-1a hash. Unlike std::hash, it is the same on every platform.
uint64_t fingerprint(std::string_view text);

class Distinct {
 public:
  // Whether the text has not come before. Throws BadInput once it seems that
  // nothing new is left.
  bool is_new(std::string_view text);

 private:
  std::unordered_set<uint64_t> seen_;
  int repeats_ = 0;
};

}  // namespace common
