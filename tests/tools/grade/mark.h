// Copyright 2026 The ai-course-solvers contributors.
// From verdicts to a student's marks, and whether a person must look at them.
#pragma once

#include <optional>
#include <vector>

#include "tests/tools/grade/submission/prepare.h"

namespace grade {

// What one program has done with all the problems.
struct Score {
  // Nothing if it was not graded.
  std::optional<size_t> passed() const;
  bool is_full() const {
    return verdict.is_right() && passed() == attempts.size();
  }

  Verdict verdict;                     // right unless it could not be run
  std::vector<Attempt> attempts = {};  // one for each problem, if it could
  fs::path source = {};
  bool is_python2 = false;
};
using Scores = std::vector<Score>;

// Why a person must look at a mark. The later ones are the more serious.
enum class Hold {
  kNone,
  kFailing,
  kOtherIsBetter,
  kOtherFails,
  kNotGraded,
  kAmbiguousName
};

// A student's result in one part.
struct Mark {
  Hold hold() const;
  // One of the others that should work but passes nothing, or else null.
  const Score* failed_other() const;

  Score score;         // of the program that counts
  Scores others = {};  // of the other programs that were run
  Paths not_run = {};
  Lint lint = {};
  bool needs_all = false;  // as in Assignment
  // Whether Python 3 cannot load the file, and Python 2 could not be tried.
  bool lacks_python2 = false;
};

// All that is known of one student.
struct Result {
  // Nothing if some part was not graded.
  std::optional<double> points(const Settings& settings) const;
  bool is_full() const;
  // Only a student of a --class can be held.
  Hold hold(const Settings& settings) const;

  Submission submission;
  std::vector<Mark> marks = {};  // one for each part
  bool has_earlier_row = false;  // in the gradebook
};
using Results = std::vector<Result>;

// Applies the rules that concern all of a program's attempts together.
Score score_of(const Program& program, std::vector<Attempt> attempts,
               const Assignment& assignment);

// Chooses the one that counts among the `scores` of the prepared programs.
Mark mark_of(const Prepared& prepared, const Scores& scores,
             const Assignment& assignment);

double points_in(const Part& part, size_t passed);

}  // namespace grade
