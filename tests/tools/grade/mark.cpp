// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/mark.h"

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "tests/tools/grade/submission/sources.h"

namespace grade {
namespace {

// How far a file got under one Python. If it passes as much under the other,
// the run that got further shows the real fault.
enum class Reach { kWrongPython, kNotLoaded, kRan, kLacksModule, kAnswered };

Reach reach_of(const Score& score) {
  if (score.attempts.empty()) {
    return score.is_python2 || score.verdict.reason == Reason::kStarterFails
               ? Reach::kWrongPython
               : Reach::kLacksModule;
  }
  const Verdict& first = score.attempts[0].verdict;
  if (first.has_answer() || first.kind == Kind::kWrong) return Reach::kAnswered;
  return first.reason == Reason::kNotLoaded ? Reach::kNotLoaded : Reach::kRan;
}

// A file's score under Python 2 follows that under Python 3.
Scores one_for_each_file(const Scores& scores) {
  const auto rank = [](const Score& score) {
    return std::pair(score.passed().value_or(0), reach_of(score));
  };
  Scores files;
  for (const Score& score : scores) {
    if (files.empty() || files.back().source != score.source)
      files.push_back(score);
    if (rank(score) > rank(files.back())) files.back() = score;
  }
  return files;
}

}  // namespace

Score score_of(const Program& program, std::vector<Attempt> attempts,
               const Assignment& assignment) {
  Score score = {
      program.verdict, {}, program.source, program.python == "python2"};
  for (const Attempt& made : attempts) {
    if (made.verdict.kind == Kind::kNotGraded && score.verdict.is_right())
      score.verdict = made.verdict;
  }
  if (!score.verdict.is_right()) return score;
  // An empty function, or one that always refuses, would otherwise pass each
  // problem that has no answer.
  if (assignment.starts_with_example && !attempts[0].verdict.has_answer()) {
    for (size_t i = 0; i < attempts.size(); ++i) {
      Verdict& verdict = attempts[i].verdict;
      if (assignment.problems[i].due != Due::kAnswer && verdict.is_right())
        verdict = {Kind::kWrong, Reason::kExampleFailed};
    }
  }
  if (assignment.review != nullptr) assignment.review(&attempts);
  score.attempts = std::move(attempts);
  return score;
}

Mark mark_of(const Prepared& prepared, const Scores& scores,
             const Assignment& assignment) {
  if (scores.empty()) return {{prepared.verdict}};
  // The file that the handout names counts, and else the best. Short of full
  // marks, the best might be one that could not be graded.
  const auto rank = [&](const Score& score) {
    return std::tuple(!assignment.needs_all &&
                          is_named_exactly(score.source, assignment.stem),
                      score.is_full(), score.passed().value_or(SIZE_MAX));
  };
  Scores files = one_for_each_file(scores);
  const Paths not_run(prepared.sources.begin() + files.size(),
                      prepared.sources.end());
  const auto best = std::max_element(
      files.begin(), files.end(),
      [&](const Score& a, const Score& b) { return rank(a) < rank(b); });
  const Score counted = *best;
  files.erase(best);
  const auto ran_python2 = [](const Score& score) {
    return score.is_python2 && (score.verdict.is_right() ||
                                score.verdict.reason == Reason::kNoModule);
  };
  const bool lacks_python2 =
      is_python(counted.source) && reach_of(counted) == Reach::kNotLoaded &&
      std::none_of(scores.begin(), scores.end(), ran_python2);
  return {counted,      files, not_run, prepared.lint, assignment.needs_all,
          lacks_python2};
}

std::optional<size_t> Score::passed() const {
  if (verdict.kind == Kind::kNotGraded) return std::nullopt;
  return std::count_if(
      attempts.begin(), attempts.end(),
      [](const Attempt& made) { return made.verdict.is_right(); });
}

const Score* Mark::failed_other() const {
  for (const Score& other : others) {
    if (needs_all && other.passed().value_or(0) == 0) return &other;
  }
  return nullptr;
}

Hold Mark::hold() const {
  const std::optional<size_t> passed = score.passed();
  if (!passed) return Hold::kNotGraded;
  for (const Score& other : others) {
    if (other.passed() > passed) return Hold::kOtherIsBetter;
  }
  if (2 * *passed <= score.attempts.size()) return Hold::kFailing;
  return failed_other() != nullptr ? Hold::kOtherFails : Hold::kNone;
}

std::optional<double> Result::points(const Settings& settings) const {
  double sum = 0;
  for (size_t i = 0; i < marks.size(); ++i) {
    const std::optional<size_t> passed = marks[i].score.passed();
    if (!passed) return std::nullopt;
    sum += points_in(settings.parts[i], *passed);
  }
  return sum;
}

bool Result::is_full() const {
  return std::all_of(marks.begin(), marks.end(),
                     [](const Mark& mark) { return mark.score.is_full(); });
}

Hold Result::hold(const Settings& settings) const {
  if (!submission.student) return Hold::kNone;
  if (submission.student->is_ambiguous) return Hold::kAmbiguousName;
  Hold worst = Hold::kNone;
  for (const Mark& mark : marks) worst = std::max(worst, mark.hold());
  // --zeros fills the gaps in a gradebook, and never replaces a row.
  const bool is_let_through =
      settings.writes_zeros && !has_earlier_row && worst < Hold::kNotGraded;
  return is_let_through ? Hold::kNone : worst;
}

double points_in(const Part& part, size_t passed) {
  return part.points * passed / part.assignment.problems.size();
}

}  // namespace grade
