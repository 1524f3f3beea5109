// Copyright 2026 The ai-course-solvers contributors.
// Writes the pages of --report, but never over one that a person has changed.
// A hidden file among them has the fingerprint and the name of each page.
#pragma once

#include <map>
#include <string>

#include "tests/tools/grade/system/files.h"

namespace grade {

class Pages {
 public:
  Pages(const fs::path& folder, const std::string& title);

  // Whether an earlier run on these assignments wrote it.
  bool knows(const fs::path& path) const {
    return prints_.count(path.filename()) > 0;
  }
  // False if the page that is there stays. Throws if it cannot be written.
  bool write(const fs::path& path, const std::string& text);
  void write_fingerprints() const;

 private:
  fs::path list_;
  std::map<std::string, std::string> prints_;  // by the name of the page
};

}  // namespace grade
