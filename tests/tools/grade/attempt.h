// Copyright 2026 The ai-course-solvers contributors.
// Runs one program on one problem, and judges what comes back.
#pragma once

#include <string>

#include "tests/tools/grade/problems/assignment.h"
#include "tests/tools/grade/settings.h"
#include "tests/tools/grade/submission/submission.h"

namespace grade {

struct Attempt {
  // Whether the answer is right, and only its form is not.
  bool is_only_form() const {
    return common::contains(fault, "wrong: format: ");
  }

  std::string fault;   // one line; empty if it passed
  std::string call;    // the call or command, as the student would type it
  std::string answer;  // what came back
  std::string errors;  // the end of its standard error
  std::string game;    // for a right game, as Assignment::game_of writes it
};

// Call it only in a job of the Pool. Throws NotGraded.
Attempt attempt(const Program& program, const Assignment& assignment,
                const Problem& problem, const Settings& settings,
                const fs::path& scratch);

}  // namespace grade
