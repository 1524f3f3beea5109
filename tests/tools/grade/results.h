// Copyright 2026 The ai-course-solvers contributors.
// The marks of a whole class, as a table and as points.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tests/tools/grade/marking.h"

namespace grade {

// One of the programs that a handout asks for.
struct Part {
  Assignment assignment;
  double points = 100;           // what full marks are worth
  std::vector<Mark> marks = {};  // one for each submission
};
using Parts = std::vector<Part>;

std::string table(const std::vector<Submission>& submissions,
                  const Parts& parts, bool with_lint);

// What a submission has earned in one part, or nothing if it was not graded.
std::optional<double> points_of(const Part& part, size_t who);
// The same for all the parts together.
std::optional<double> points_of(const Parts& parts, size_t who);
// Whether the submission has passed nothing in some part.
bool is_held(const Parts& parts, size_t who);

// "37.5", with two decimals at most, as Canvas keeps them.
std::string points_text(double points);

}  // namespace grade
