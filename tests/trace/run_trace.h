// Copyright 2026 The ai-course-solvers contributors.
// Runs `trace` on a text, for the tests.
#pragma once

#include <string>

#include "tests/support/expect.h"

namespace tests::traces {

// `kind` is graph or tree. Messages call the file f.
inline Result trace(const std::string& kind, const std::string& file,
                    const std::string& options = "") {
  const Sandbox box;
  box.write("f", file);
  return box.run(cat("\"$BUILT/trace\" ", kind, " f ", options));
}

}  // namespace tests::traces
