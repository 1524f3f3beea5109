// Copyright 2026 The ai-course-solvers contributors.
// The CSV that Canvas imports. The rules are those of Canvas's own source
// (instructure/canvas-lms), in lib/gradebook_importer.rb.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tests/tools/grade/submission/submission.h"

namespace grade {

class Gradebook {
 public:
  // The marks go in a column called `title`. Throws common::BadInput if the
  // file holds anything else. Its rows stay only if `keeps_rows`.
  Gradebook(const std::string& path, const std::string& title, bool keeps_rows);

  // Without `points` the student has no row, because Canvas would take
  // an empty cell as an order to erase the mark that it has.
  void set(const Submission& submission, std::optional<double> points);
  std::string text() const;

 private:
  std::string header_;
  Words rows_;
};

}  // namespace grade
