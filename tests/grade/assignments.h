// Copyright 2026 The ai-course-solvers contributors.
// The problems that each handout asks, and how their answers are judged.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/tools/options.h"
#include "common/tools/verdict.h"

namespace grade {

struct Problem {
  common::Judge
      judge;  // for a bad problem, it passes only what else is allowed
  std::vector<std::string> arguments = {};
  std::optional<std::string> input = {};
  std::string python = {};  // the arguments of the assignment's functions
  bool is_solvable = true;
  // Set for a bad problem: the Python exception that refuses it, as exit 2
  // does.
  std::string refusal = {};
};

struct Assignment {
  std::vector<Problem> problems;
  std::vector<std::string> functions = {};  // if a .py file is imported
  std::string input_file = {};              // in place of standard input
  std::string answer_file = {};
  // Set if a problem is a seed. It tells right answers apart. The answer file
  // is then optional.
  std::string (*game_of)(const std::string& answer) = nullptr;
};

// Obeys --problems, --seed, --strict and --needs. Throws common::BadInput.
Assignment assignment_named(const std::string& name,
                            const common::Options& options);

}  // namespace grade
