// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/batch.h"

#include <array>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include "common/strings.h"
#include "sudoku/bulk/engine.h"
#include "sudoku/formats.h"

namespace sudoku {
namespace {

// The line is padded so that the compiler can convert it a vector at a time.
void append_line(const Grid& grid, std::string* text) {
  std::array<char, bulk::kPaddedCells> line{};
  std::memcpy(line.data(), grid.data(), kCells);
  for (char& sign : line) sign = sign == 0 ? '*' : '0' + sign;
  line[kCells] = '\n';
  text->append(line.data(), kCells + 1);
}

void propagate_all(Method method, std::vector<bulk::Task>* tasks,
                   common::Answers* answers) {
  for (bulk::Task& task : *tasks) {
    const std::optional<Grid> result = solve(task.grid, method);
    if (!result) continue;
    task = {*result, 1};
    if (count_unknown(*result) > 0) ++answers->undecided;
  }
}

}  // namespace

void BatchSolver::find_problems(common::Block* block, bool at_end) {
  gatherer_.gather(block, at_end);
}

void BatchSolver::solve(const common::Lines& lines,
                        common::Answers* answers) const {
  std::vector<bulk::Task> tasks;
  tasks.reserve(lines.size());
  // For each bad line, the number of tasks before it, and its message.
  std::vector<std::pair<size_t, std::string>> errors;
  for (const common::Line& line : lines) {
    try {
      if (line.text.empty()) {
        throw common::BadInput(
            "the rows around here do not make whole grids; put an empty line "
            "between grids to find the fault");
      }
      // A bare grid and a grid of several lines have no columns.
      if (line.text.size() != kCells && !common::contains(line.text, "\n"))
        rules.check(line.text);
      tasks.push_back({read_batch_problem(line.text)});
    } catch (const common::BadInput& error) {
      answers->add_error(line, error);
      errors.emplace_back(tasks.size(), std::exchange(answers->text, {}));
    }
  }

  if (method_ == Method::kSearch) {
    bulk::solve_all(&tasks, count_limit_.value_or(1));
  } else {
    propagate_all(method_, &tasks, answers);
  }

  answers->text.reserve(tasks.size() * (kCells + 1));
  auto error = errors.begin();
  for (size_t i = 0;; ++i) {
    for (; error != errors.end() && error->first == i; ++error) {
      answers->text += error->second;
    }
    if (i == tasks.size()) return;
    answers->nodes += tasks[i].nodes;
    if (count_limit_) {
      answers->text += common::cat(tasks[i].solutions, '\n');
    } else if (tasks[i].solutions == 0) {
      answers->text.append(common::kNoSolutionPossible) += '\n';
    } else {
      append_line(tasks[i].grid, &answers->text);
    }
  }
}

}  // namespace sudoku
