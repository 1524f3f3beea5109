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
#include "sudoku/read/plain.h"

namespace sudoku {
namespace {

void read_problem(std::string_view problem, const common::BatchRules& rules,
                  Grid* grid) {
  const bool is_read = read_run(problem, grid);
  // Cells alone have no columns to check.
  if (is_read ? problem.size() == kCells : read_plain(problem, grid)) return;
  if (problem.empty()) {
    throw common::BadInput(
        "the rows around here do not make whole grids; put an empty line "
        "between grids to find the fault");
  }
  if (!common::contains(problem, "\n")) rules.check(problem);
  if (!is_read) *grid = read_batch_problem(problem);
}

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

void BatchSolver::find_problems(common::Block* block, bool at_end) {
  gatherer_.gather(block, at_end);
}

void BatchSolver::solve(const common::Lines& lines,
                        common::Answers* answers) const {
  std::vector<bulk::Task> tasks(lines.size());
  size_t count = 0;
  // For each bad line, the number of tasks before it, and its message.
  std::vector<std::pair<size_t, std::string>> errors;
  for (const common::Line& line : lines) {
    try {
      read_problem(line.text, rules, &tasks[count].grid);
      ++count;
    } catch (const common::BadInput& error) {
      answers->add_error(line, error);
      errors.emplace_back(count, std::exchange(answers->text, {}));
    }
  }
  tasks.resize(count);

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
