// Copyright 2026 The ai-course-solvers contributors.
// The CSV that Canvas imports. The rules are those of Canvas's own source
// (instructure/canvas-lms), in lib/gradebook_importer.rb.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tests/tools/grade/submission/submission.h"

namespace grade {

class Gradebook {
 public:
  // The marks are in a column called `title`. The `bytes` may have been typed,
  // or saved by a spreadsheet. Throws common::BadInput.
  explicit Gradebook(const std::string& title, std::string_view bytes = "");

  // An anonymous student's row is known by its name, such as anon_3fGh2.
  static std::string id_of(const Student& student);

  Words ids() const;
  // The rows that give more than all the points, as they are written.
  Words rows_above(double points) const;
  size_t size() const { return rows_.size(); }
  bool has_row(const Student& student) const;
  void set(const Student& student, double points);
  std::string text() const;

 private:
  // The place of that student's row, or size().
  size_t place_of(const std::string& id) const;

  Words header_;
  std::vector<Words> rows_;
};

}  // namespace grade
