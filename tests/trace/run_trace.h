// Copyright 2026 The ai-course-solvers contributors.
// Runs `trace` on a text, for the tests.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "tests/support/expect.h"

namespace tests::traces {

using Pairs = std::vector<std::pair<std::string, std::string>>;

// `kind` is graph, tree or csp. Messages call the file f.
inline Result trace(const std::string& kind, const std::string& file,
                    const std::string& options = "") {
  const Sandbox box;
  box.write("f", file);
  return box.run(cat("\"$BUILT/trace\" ", kind, " f ", options));
}

inline void expect_refusal(const std::string& kind, const std::string& file,
                           const std::string& cause,
                           const std::string& options = "") {
  const Sandbox box;
  box.write("f", file);
  expect_error(box, cat("\"$BUILT/trace\" ", kind, " f ", options), cause);
}

}  // namespace tests::traces
