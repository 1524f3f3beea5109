// Copyright 2026 The ai-course-solvers contributors.
// The problems that each handout asks, and how their answers are judged.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "common/tools/check.h"
#include "common/tools/options.h"
#include "sudoku/solve.h"
#include "tests/tools/grade/verdict.h"
#include "tic-tac-toe/libraries.h"

namespace grade {

// What a right submission does with a problem.
enum class Due {
  kAnswer,
  kNoSolution,  // It says that there is none.
  kValueError,  // A function raises that exception, and a program exits with 2.
  kRefusal,     // It does anything but answer.
};

// Python text that spares a starter file a search that would take it hours. A
// function that fails with this help is tried again without it.
struct Shortcut {
  std::string starter_file;
  std::string code;
};

struct Problem {
  std::string tests;  // a few words, such as "an unsolvable board"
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
  Shortcut shortcut;
};

// One program's run on one problem.
struct Attempt {
  auto fields() { return std::tie(verdict, call, output, answer); }

  Verdict verdict;
  std::string call = {};    // the call or command, as the student would type it
  std::string output = {};  // what came back
  std::string answer = {};  // the part of that which was judged
};

struct Assignment {
  std::string name;  // as the command line has it
  std::string stem;  // A solution is likely to be called STEM.py.
  // Whether the handout asks for several programs, and names none of them.
  bool needs_all = false;
  // A pattern that any solution's source is likely to match, in lower case.
  std::string telltale;
  std::vector<std::string> functions;  // If there are any, .py is imported.
  std::string result_type;             // of those functions: "list" or "tuple"
  std::string input_file;              // in place of standard input
  std::string answer_file;
  bool may_take_file_argument = false;

  // Whether each problem is a seed, and must repeat its answer.
  bool is_seeded = false;
  // If it is set, this fails the attempts that are right only one by one.
  void (*review)(std::vector<Attempt>* attempts) = nullptr;

  std::vector<Problem> problems;
  bool starts_with_example = false;  // the one in the handout
};

// What the options say about the problems.
struct Choices {
  explicit Choices(const common::Options& options);

  std::optional<int64_t> count;
  int64_t seed;
  std::optional<std::string> from;
  bool strict;
  std::optional<sudoku::Method> needs;
  // --rand any gives Library::kNative, which no name stands for.
  std::optional<tictactoe::Library> library;
};

// The assignments of a list such as "puzzle8,nim". Throws common::BadInput.
std::vector<Assignment> assignments_named(const std::string& list,
                                          const Choices& choices);

}  // namespace grade
