// Copyright 2026 The ai-course-solvers contributors.
// Finds the problems of a batch: one on each line, or one grid after another.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "common/read/batch_rules.h"
#include "sudoku/bulk/engine.h"
#include "sudoku/read/finder.h"
#include "sudoku/read/rows.h"

namespace sudoku {

struct Problems {
  std::vector<bulk::Task> tasks;
  // Each bad problem's line of output, after the number of tasks before it.
  std::vector<std::pair<size_t, std::string>> errors;
  common::Titles titles;  // above the first problem, if that is one of these
};

// A line with half a grid's cells is a whole problem. If such a line comes
// before half a grid's rows do, the other lines are damaged problems. Otherwise
// they are titles and rows, which are read just as in a single file.
class Gatherer {
 public:
  Gatherer(common::BatchRules* rules, bool is_live)
      : rules_(rules), finder_(is_live) {}

  // Takes the next lines, and returns the problems that have ended.
  Problems gather(common::Block* block, bool at_end);
  // Whether later answers could be out of place, so that the run must end.
  bool is_lost() const { return rows_due_ == 0 && finder_.is_lost(); }

 private:
  void take(const common::Line& line);
  // Leaves a cleaned line's rows in fresh_, unless it is a whole problem.
  bool split(const common::Line& line);
  void end_rows();
  void add_line(const common::Line& line);
  void add_grids();
  void add_error(int64_t line, const common::BadInput& error);

  common::BatchRules* rules_;
  common::LineCleaner cleaner_{kBatchForm.has_cells};
  Rows fresh_;
  RowReader reader_{&fresh_};
  Finder finder_;
  Problems problems_;
  bool has_one_per_line_ = false;
  int rows_due_ = 5;
  // The lines are kept until it is known which of them are titles.
  bool has_started_ = false;
  std::vector<std::pair<int64_t, std::string>> first_lines_;
};

}  // namespace sudoku
