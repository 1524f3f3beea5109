// Copyright 2026 The ai-course-solvers contributors.
// Takes all the submissions from their files to their marks.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tests/tools/grade/attempt.h"
#include "tests/tools/grade/system/pool.h"

namespace grade {

struct Mark {
  // Why there are no attempts: it was rejected, or it was not graded.
  std::string fault;
  std::string messages;           // that go with the fault
  std::vector<Attempt> attempts;  // one for each problem
  std::string source;             // the file that was graded
  std::optional<Words> findings;  // of the linter
  bool is_python2 = false;

  // Nothing if it was not graded.
  std::optional<size_t> passed() const;
  // Empty if it passed everything.
  std::string first_fault() const;
};

// One mark for each submission. Throws Stopped.
std::vector<Mark> mark_all(const std::vector<Submission>& submissions,
                           const Assignment& assignment,
                           const Settings& settings, Pool* pool);

}  // namespace grade
