// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/mark.h"

#include <algorithm>

namespace grade {

std::optional<size_t> Mark::passed() const {
  if (verdict.kind == Kind::kNotGraded) return std::nullopt;
  return std::count_if(
      attempts.begin(), attempts.end(),
      [](const Attempt& made) { return made.verdict.is_right(); });
}

Hold Mark::hold(const Assignment& assignment) const {
  if (!passed()) return Hold::kNotGraded;
  if (passed() == 0U) return Hold::kZero;
  if (is_full()) return Hold::kNone;
  if (assignment.starts_with_example && passed() == 1U &&
      attempts[0].verdict.is_right())
    return Hold::kOnlyExample;
  bool is_same = true;
  bool is_cut_short = false;
  for (const Attempt& made : attempts) {
    is_same = is_same && made.answer == attempts[0].answer;
    is_cut_short =
        is_cut_short || (made.is_import_stopped && !made.verdict.has_answer());
  }
  return is_same        ? Hold::kSameAnswer
         : is_cut_short ? Hold::kSlowImport
                        : Hold::kNone;
}

std::optional<double> Result::points(const Settings& settings) const {
  double sum = 0;
  for (size_t i = 0; i < marks.size(); ++i) {
    const std::optional<size_t> passed = marks[i].passed();
    if (!passed) return std::nullopt;
    sum += points_in(settings.parts[i], *passed);
  }
  return sum;
}

bool Result::is_full() const {
  return std::all_of(marks.begin(), marks.end(),
                     [](const Mark& mark) { return mark.is_full(); });
}

Hold Result::hold(const Settings& settings) const {
  if (submission.student && submission.student->is_ambiguous)
    return Hold::kAmbiguousName;
  Hold worst = Hold::kNone;
  for (size_t i = 0; i < marks.size(); ++i)
    worst = std::max(worst, marks[i].hold(settings.parts[i].assignment));
  return settings.writes_zeros && worst <= Hold::kZero ? Hold::kNone : worst;
}

double points_in(const Part& part, size_t passed) {
  return part.points * passed / part.assignment.problems.size();
}

}  // namespace grade
