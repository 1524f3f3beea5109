// Copyright 2026 The ai-course-solvers contributors.
// A student's marks, and whether they are sure enough for the gradebook.
#pragma once

#include <optional>
#include <vector>

#include "tests/tools/grade/settings.h"
#include "tests/tools/grade/submission/lint.h"
#include "tests/tools/grade/submission/submission.h"

namespace grade {

// Why a person must look at a mark. The later ones are the more serious.
enum class Hold {
  kNone,
  kSlowImport,   // We stopped a statement that the functions may need.
  kSameAnswer,   // The program may never have seen our input,
  kOnlyExample,  // and so may this one.
  kZero,
  kNotGraded,
  kAmbiguousName,
};

// The result of one program in one part.
struct Mark {
  // Nothing if it was not graded.
  std::optional<size_t> passed() const;
  bool is_full() const {
    return verdict.is_right() && passed() == attempts.size();
  }
  Hold hold(const Assignment& assignment) const;

  Verdict verdict;                // right unless the program could not be run
  std::vector<Attempt> attempts;  // one for each problem, if it could
  fs::path source;                // the file that was graded
  bool is_python2 = false;
  Lint lint;
};

// All that is known of one student.
struct Result {
  // Nothing if some part was not graded.
  std::optional<double> points(const Settings& settings) const;
  bool is_full() const;
  Hold hold(const Settings& settings) const;

  Submission submission;
  std::vector<Mark> marks = {};  // one for each part
};
using Results = std::vector<Result>;

double points_in(const Part& part, size_t passed);

}  // namespace grade
