// Copyright 2026 The ai-course-solvers contributors.
#include "tests/tools/grade/problems/assignment.h"

#include <algorithm>
#include <string>
#include <vector>

#include "common/input.h"
#include "common/read/lines.h"
#include "common/read/text.h"
#include "common/strings.h"
#include "common/tools/generate.h"
#include "tests/tools/grade/problems/handouts.h"

namespace grade {
namespace {

using common::BadInput;
using common::cat;

constexpr int64_t kMostProblems = 10'000;

Handout handout_named(const std::string& name, const common::Options& options) {
  if (name == "tictactoe") return tictactoe_handout(options);
  if (name == "sudoku") return sudoku_csv_handout();
  if (name == "sudoku-grid") return sudoku_grid_handout(options);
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
    } catch (const BadInput& error) {
      throw BadInput(error.what(), line.number);
    }
  }
  if (problems.empty())
    throw BadInput("it holds no problem; expected one on each line");
  return problems;
}

Assignment assignment_named(const std::string& name,
                            const common::Options& options) {
  const Handout handout = handout_named(name, options);
  Assignment assignment = handout.assignment;
  assignment.name = name;
  std::vector<Problem>& problems = assignment.problems;
  const size_t count = options.number("--problems", {1, kMostProblems})
                           .value_or(options.has("--from") ? INT64_MAX : 20);
  common::Random random(options.number("--seed", {}).value_or(1));
  if (const std::optional<std::string> path = options.value("--from")) {
    problems = common::parse_file(*path, [&](std::string_view bytes) {
      return read_problems(handout, bytes);
    });
    if (count < problems.size()) problems.resize(count);
  } else {
    assignment.starts_with_example = true;
    while (problems.size() < count)
      problems.push_back(handout.make(problems.size(), &random));
  }
  for (size_t i = 0; i < problems.size(); ++i) {
    problems[i].judges_form = i == 0 || options.has("--strict");
    // A function that keeps state between calls loses a quarter of the marks.
    if (i % 4 != 1) problems[i].earlier_call.clear();
  }
  return assignment;
}

}  // namespace

std::vector<Assignment> assignments_named(const std::string& list,
                                          const common::Options& options) {
  const std::vector<std::string_view> names = common::split(list, ',');
  const auto times = [&](std::string_view name) {
    return std::count(names.begin(), names.end(), name);
  };
  if (options.has("--needs") && times("sudoku-grid") == 0)
    throw BadInput("--needs is for sudoku-grid");
  if (options.has("--rand") && times("tictactoe") == 0)
    throw BadInput("--rand is for tictactoe");
  if (names.size() > 1 && (!options.has("--class") || options.has("--from")))
    throw BadInput("a list of assignments needs --class, and takes no --from");
  std::vector<Assignment> assignments;
  for (const std::string_view name : names) {
    assignments.push_back(assignment_named(std::string(name), options));
    if (times(name) > 1) throw BadInput(cat(name, " is listed twice"));
  }
  return assignments;
}

}  // namespace grade
