// Copyright 2026 The ai-course-solvers contributors.
// The loop behind --generate: distinct, seeded problems, one a line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_set>
#include <utility>

#include "common/error.h"
#include "common/text/strings.h"
#include "common/tools/options.h"
#include "common/tools/output.h"
#include "common/tools/random.h"

namespace common {

inline int64_t problems_wanted(const Options& options) {
  return options.number("--generate", {0, 1'000'000}).value_or(0);
}

inline Random seeded_random(const Options& options) {
  return Random(options.number("--seed", {}).value_or(1));
}

// FNV-1a. std::hash differs between platforms, and so would its collisions.
inline uint64_t fingerprint(const std::string& text) {
  uint64_t hash = 0xCBF29CE484222325;
  for (const char c : text) hash = (hash ^ (c & 0xFF)) * 0x100000001B3;
  return hash;
}

// `make` maps a Random* to a problem's text. Small spaces run out of problems:
// that is an error, and nothing is printed then.
template <typename Make>
void generate_distinct(const Options& options, std::string_view between,
                       Make make) {
  constexpr int kMaxRepeatsInARow = 10'000;
  constexpr size_t kMaxPendingBytes = size_t{16} << 20;
  const size_t wanted = problems_wanted(options);
  Random random = seeded_random(options);
  Output output(options.value("-o").value_or("-"));
  std::unordered_set<uint64_t> seen;
  std::string pending;
  for (int repeats = 0; seen.size() < wanted;) {
    const std::string problem = make(&random);
    if (seen.insert(fingerprint(problem)).second) {
      pending += cat(seen.size() > 1 ? between : "", problem);
      repeats = 0;
    } else if (++repeats == kMaxRepeatsInARow) {
      throw BadInput(cat("found only ",
                         counted(seen.size(), "distinct problem"),
                         " of this kind; ", wanted, " were asked for"));
    }
    if (pending.size() > kMaxPendingBytes) {
      output.write(std::exchange(pending, {}));
    }
  }
  output.write(pending);
  output.commit();
}

}  // namespace common
