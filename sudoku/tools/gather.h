// Copyright 2026 The ai-course-solvers contributors.
// Finds the problems of a batch. It takes the same steps as a single file, and
// only decides where each problem ends.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "common/read/batch_rules.h"
#include "sudoku/bulk/engine.h"
#include "sudoku/read/layout.h"

namespace sudoku {

struct Problems {
  std::vector<bulk::Task> tasks;
  // Each bad problem's line of output, after the number of tasks before it.
  std::vector<std::pair<size_t, std::string>> errors;
};

// A line with half a grid's cells is a whole problem. If such a line comes
// before half a grid's rows do, the other lines are damaged problems.
//
// Otherwise they are titles and rows. A grid ends at a gap if whole grids stand
// between it and the last gap that was as wide. So an empty line can end a grid
// that has rules between its bands. A title is the widest gap. Rows are held
// until a grid ends, and are then counted off in nines as sudoku/read/nines.h
// tells.
class Gatherer {
 public:
  explicit Gatherer(const common::BatchRules* rules) : rules_(rules) {}

  // Takes the next lines, and returns the problems that have ended. Throws
  // common::BadInput if too many rows stand together.
  Problems gather(const common::Lines& lines, bool at_end);

 private:
  void take(const common::Line& line);
  // Leaves the line's rows in fresh_, unless it is a whole problem.
  bool split(const common::Line& line);
  void hold_fresh_rows();
  // The gap stands above the held row `end`.
  void end_at_gap(size_t end, int width);
  void end_all();
  void add_line(const common::Line& line);
  void add_grids(const std::vector<Group>& groups);
  void add_error(int64_t line, const common::BadInput& error);

  const common::BatchRules* rules_;
  common::LineCleaner cleaner_{kBatchForm.has_cells};
  Rows fresh_;
  RowReader reader_{&fresh_};
  Rows held_;
  Signs unknowns_ = 0;  // in the last row with a clue
  Problems problems_;
  bool has_one_per_line_ = false;
  // Until half a grid's rows have come, the lines are kept too.
  int rows_due_ = 5;
  std::vector<std::pair<int64_t, std::string>> first_lines_;
};

}  // namespace sudoku
