// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/problems/assignment.h"

#include <algorithm>
#include <string>
#include <vector>

#include "common/input.h"
#include "common/read/lines.h"
#include "common/read/text.h"
#include "common/strings.h"
#include "sudoku/tools/settings.h"
#include "tests/tools/grade/problems/handouts.h"

namespace grade {
namespace {

using common::BadInput;
using common::cat;

constexpr int64_t kMostProblems = 10'000;

Handout handout_named(const std::string& name, const Choices& choices) {
  if (name == "tictactoe") return tictactoe_handout(choices);
  if (name == "sudoku") return sudoku_csv_handout();
  if (name == "sudoku-grid") return sudoku_grid_handout(choices);
  if (name == "nim") return nim_handout();
  if (name == "puzzle8") return puzzle8_handout();
  if (name == "kenken") return kenken_handout();
  throw BadInput(
      cat("the assignment is ", common::quote(name),
          "; expected tictactoe, sudoku, sudoku-grid, nim, puzzle8 or kenken"));
}

std::vector<Problem> read_problems(const Handout& handout,
                                   std::string_view bytes) {
  const std::string text = common::plain_text(bytes);
  std::vector<Problem> problems;
  for (const common::Line& line : common::split_lines(text)) {
    if (common::trim(line.text).empty()) continue;
    try {
      problems.push_back(handout.read(problems.size(), line.text));
      problems.back().tests =
          cat("line ", line.number, " of the grader's list");
    } catch (const BadInput& error) {
      throw BadInput(error.what(), line.number);
    }
  }
  if (problems.empty())
    throw BadInput("it holds no problem; expected one on each line");
  return problems;
}

Assignment assignment_named(const std::string& name, const Choices& choices) {
  const Handout handout = handout_named(name, choices);
  Assignment assignment = handout.assignment;
  assignment.name = name;
  std::vector<Problem>& problems = assignment.problems;
  const size_t count = choices.count.value_or(choices.from ? INT64_MAX : 20);
  common::Random random(choices.seed);
  if (choices.from) {
    problems = common::parse_file(*choices.from, [&](std::string_view bytes) {
      return read_problems(handout, bytes);
    });
    if (count < problems.size()) problems.resize(count);
  } else {
    assignment.starts_with_example = true;
    while (problems.size() < count)
      problems.push_back(handout.make(problems.size(), &random));
  }
  for (size_t i = 0; i < problems.size(); ++i) {
    problems[i].judges_form = i == 0 || choices.strict;
    // A function that keeps state between calls loses a quarter of the marks.
    if (i % 4 != 1) problems[i].earlier_call.clear();
  }
  return assignment;
}

}  // namespace

Choices::Choices(const common::Options& options)
    : count(options.number("--problems", {1, kMostProblems})),
      seed(options.number("--seed", {}).value_or(1)),
      from(options.value("--from")),
      strict(options.has("--strict")),
      needs(options.choice<sudoku::Method>("--needs", sudoku::kMethods)),
      library(options.choice<tictactoe::Library>(
          "--rand", {"glibc", "macos", "musl", "msvc", "python", "any"})) {}

std::vector<Assignment> assignments_named(const std::string& list,
                                          const Choices& choices) {
  const std::vector<std::string_view> names = common::split(list, ',');
  const auto times = [&](std::string_view name) {
    return std::count(names.begin(), names.end(), name);
  };
  if (choices.needs && times("sudoku-grid") == 0)
    throw BadInput("--needs is for sudoku-grid");
  if (choices.library && times("tictactoe") == 0)
    throw BadInput("--rand is for tictactoe");
  if (names.size() > 1 && choices.from)
    throw BadInput("a list of assignments takes no --from");
  std::vector<Assignment> assignments;
  for (const std::string_view name : names) {
    assignments.push_back(assignment_named(std::string(name), choices));
    if (times(name) > 1) throw BadInput(cat(name, " is listed twice"));
  }
  return assignments;
}

}  // namespace grade
