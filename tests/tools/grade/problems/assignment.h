// Copyright 2026 The ai-course-solvers contributors.
// The problems that each handout asks, and how their answers are judged.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/tools/check.h"
#include "common/tools/options.h"

namespace grade {

// What a right submission does with a problem.
enum class Due {
  kAnswer,
  kNoSolution,  // It says that there is none.
  kValueError,  // A function raises that exception, and a program exits with 2.
  kRefusal,     // It does anything but answer.
};

struct Problem {
  Due due = Due::kAnswer;
  // For a program, the part of its output that the judge is given.
  std::function<std::string(std::string_view output)> find_answer;
  // With `strict`, it also demands the handout's layout.
  std::function<common::Fault(std::string_view answer, bool strict)> judge;
  bool judges_form = false;
  std::string right_answer;  // for the report

  // For a program:
  std::vector<std::string> arguments;
  std::string input;

  // For a function, as Python text:
  std::string call;  // its arguments
  // The arguments of a quick call that may be made first in the same process.
  // They are chosen to mislead a function that remembers something of it.
  std::string earlier_call;
  // Python text that spares the starter code a search that would take it hours.
  // A function that fails with this help is tried again without it.
  std::string shortcut;
};

struct Assignment {
  std::string name;  // as the command line has it
  std::string stem;  // The handout asks for STEM.py.
  // A pattern that any solution's source is likely to match, in lower case.
  std::string telltale;
  std::vector<std::string> functions;  // If there are any, .py is imported.
  std::string result_type;             // of those functions: "list" or "tuple"
  std::string input_file;              // in place of standard input
  std::string answer_file;
  bool may_take_file_argument = false;

  // Set if each problem is a seed. It writes a right answer in one fixed form,
  // so that two games can be compared.
  std::string (*game_of)(const std::string& answer) = nullptr;

  std::vector<Problem> problems;
  bool starts_with_example = false;  // the one in the handout
};

// The assignments of a list such as "puzzle8,nim". Obeys --problems, --seed,
// --from, --strict, --needs and --rand. Throws common::BadInput.
std::vector<Assignment> assignments_named(const std::string& list,
                                          const common::Options& options);

}  // namespace grade
