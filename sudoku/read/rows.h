// Copyright 2026 The ai-course-solvers contributors.
// The first step in reading a grid: from lines to rows of cells.
#pragma once

#include <optional>
#include <string_view>

#include "common/read/lines.h"
#include "sudoku/read/row.h"

namespace sudoku {

// Takes the lines of plain text without comments, in order. A line gives one
// Row, which has no cells if the line is empty or only a key. But a list in
// brackets gives a row for each nine cells, wherever it starts and ends.
class RowReader {
 public:
  explicit RowReader(Rows* rows) : rows_(rows) {}

  // Throws common::BadInput for a line that is a damaged grid, or two grids.
  void read(const common::Line& line);
  // Adds the rows of a list that is still open.
  void end_list();
  bool is_in_list() const { return list_ && list_->size > 0; }

 private:
  // Returns what follows the last list.
  std::string_view take_lists(std::string_view text);
  bool extend_list(std::string_view text, bool is_closed);
  void add_line(std::string_view text);

  Rows* rows_;
  int64_t line_ = 0;
  std::optional<Row> list_;  // the cells since an opening bracket
};

}  // namespace sudoku
