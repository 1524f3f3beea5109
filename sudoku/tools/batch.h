// Copyright 2026 The ai-course-solvers contributors.
// --batch, which prints one line of answer for each puzzle of a file.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/text/strings.h"
#include "common/tools/batch.h"
#include "sudoku/bulk/engine.h"
#include "sudoku/read/read.h"
#include "sudoku/solve.h"
#include "sudoku/tools/cells.h"
#include "sudoku/tools/gather.h"

namespace sudoku {

// The line is padded so that the compiler can convert it a vector at a time.
inline void append_line(const Grid& grid, std::string* text) {
  std::array<char, bulk::kPaddedCells> line{};
  std::memcpy(line.data(), grid.data(), kCells);
  for (char& sign : line) sign = sign == 0 ? '*' : '0' + sign;
  line[kCells] = '\n';
  text->append(line.data(), kCells + 1);
}

inline void propagate_all(Method method, std::vector<bulk::Task>* tasks,
                          common::Answers* answers) {
  for (bulk::Task& task : *tasks) {
    const std::optional<Grid> result = solve(task.grid, method);
    if (!result) continue;
    task = {*result, 1};
    if (count_unknown(*result) > 0) answers->worsen(common::Exit::kUndecided);
  }
}

class BatchSolver : public common::BatchSolver {
 public:
  // With a `count_limit`, each answer is a number of solutions.
  BatchSolver(Method method, std::optional<int64_t> count_limit)
      : method_(method), count_limit_(count_limit) {}

  void gather(common::Chunk* chunk, bool at_end) override {
    gatherer_.gather(chunk, at_end);
  }
  size_t chunk_bytes(size_t /*line_bytes*/) const override { return 128 << 10; }
  void solve(const std::vector<common::BatchLine>& lines,
             common::Answers* answers) const override {
    std::vector<bulk::Task> tasks;
    tasks.reserve(lines.size());
    // For each bad line, the number of tasks before it, and its message.
    std::vector<std::pair<size_t, std::string>> errors;
    for (const common::BatchLine& line : lines) {
      try {
        tasks.push_back({read_batch_problem(common::text_of(line))});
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
        answers->text.append(kNoSolution) += '\n';
      } else {
        append_line(tasks[i].grid, &answers->text);
      }
    }
  }

 private:
  Method method_;
  std::optional<int64_t> count_limit_;
  Gatherer gatherer_;
};

}  // namespace sudoku
