// Copyright 2026 The ai-course-solvers contributors.
// Which students the downloads of a gradebook have held, and which of their
// files have been graded. A record has a line for each: the ID, and then a
// fingerprint for each set of files.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "tests/tools/grade/records/gradebook.h"

namespace grade {

class Uploads {
 public:
  // A record of an older version has no `lines`, though the `book` has rows.
  Uploads(const Words& lines, const Gradebook& book);

  // Notes a download, of which the students without a row or with --only are
  // about to be graded. Returns what a person should know about the others.
  Words see(const std::vector<Submission>& graded,
            const std::vector<Submission>& others, const Gradebook& book);
  // The IDs in the book that were in no download.
  Words strangers_in(const Gradebook& book) const;
  std::string text() const;

 private:
  std::map<std::string, std::set<std::string>> prints_;
};

}  // namespace grade
