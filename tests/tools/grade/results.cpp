// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/results.h"

#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

#include "common/strings.h"

namespace grade {

using common::cat;

std::string table(const std::vector<Submission>& submissions,
                  const Parts& parts, bool with_lint) {
  std::string text = cat("submission\tpassed\ttotal\tfirst fault",
                         with_lint ? "\tlint\n" : "\n");
  for (size_t who = 0; who < submissions.size(); ++who) {
    for (const auto& [assignment, points, marks] : parts) {
      const Mark& mark = marks[who];
      const std::optional<size_t> passed = mark.passed();
      text += cat(common::safe_name(submissions[who].name),
                  parts.size() > 1 ? '/' + assignment.name : "", '\t',
                  passed ? cat(*passed) : "", '\t', assignment.problems.size(),
                  '\t', mark.first_fault(), with_lint ? "\t" : "",
                  mark.findings ? cat(mark.findings->size()) : "", '\n');
    }
  }
  return text;
}

std::optional<double> points_of(const Part& part, size_t who) {
  const std::optional<size_t> passed = part.marks[who].passed();
  if (!passed) return std::nullopt;
  return part.points * *passed / part.assignment.problems.size();
}

std::optional<double> points_of(const Parts& parts, size_t who) {
  double sum = 0;
  for (const Part& part : parts) {
    const std::optional<double> points = points_of(part, who);
    if (!points) return std::nullopt;
    sum += *points;
  }
  return sum;
}

bool is_held(const Parts& parts, size_t who) {
  return std::any_of(parts.begin(), parts.end(), [&](const Part& part) {
    return part.marks[who].passed() == 0U;
  });
}

std::string points_text(double points) {
  char digits[32];
  std::snprintf(digits, sizeof digits, "%.2f", points);
  std::string text = digits;
  while (text.back() == '0') text.pop_back();
  if (text.back() == '.') text.pop_back();
  return text;
}

}  // namespace grade
