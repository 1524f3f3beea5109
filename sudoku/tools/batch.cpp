// Copyright 2026 The ai-course-solvers contributors.
#include "sudoku/tools/batch.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/strings.h"
#include "sudoku/bulk/engine.h"
#include "sudoku/bulk/singles.h"
#include "sudoku/formats.h"

namespace sudoku {
namespace {

void append_line(const Grid& grid, std::string* text) {
  text->append(kCells + 1, '\n');
  std::transform(grid.begin(), grid.end(), text->end() - (kCells + 1),
                 [](uint8_t digit) { return digit == 0 ? '*' : '0' + digit; });
}

void propagate_all(Method method, std::vector<bulk::Task>* tasks,
                   common::Answers* answers) {
  for (bulk::Task& task : *tasks) {
    task.solutions = bulk::place_singles(method, &task.grid) ? 1 : 0;
    if (task.solutions > 0 && count_unknown(task.grid) > 0)
      ++answers->undecided;
  }
}

}  // namespace

common::Job BatchSolver::take(common::Block* block, bool at_end) {
  Problems found = gatherer_.gather(block, at_end);
  common::name_titles(found.titles);
  return [this, problems = std::move(found)]() mutable {
    return solve(&problems);
  };
}

common::Answers BatchSolver::solve(Problems* problems) const {
  auto& [tasks, errors, titles] = *problems;
  common::Answers answers;
  answers.problems = tasks.size() + errors.size();
  answers.errors = errors.size();
  if (method_ == Method::kSearch) {
    bulk::solve_all(&tasks, count_limit_.value_or(1));
  } else {
    propagate_all(method_, &tasks, &answers);
  }

  answers.text.reserve(tasks.size() * (kCells + 1));
  auto error = errors.begin();
  for (size_t i = 0;; ++i) {
    for (; error != errors.end() && error->first == i; ++error) {
      answers.text += error->second;
    }
    if (i == tasks.size()) return answers;
    answers.nodes += tasks[i].nodes;
    if (count_limit_) {
      answers.text += common::cat(tasks[i].solutions, '\n');
    } else if (tasks[i].solutions == 0) {
      answers.text.append(common::kNoSolutionPossible) += '\n';
    } else {
      append_line(tasks[i].grid, &answers.text);
    }
  }
}

}  // namespace sudoku
