// Copyright 2026 The ai-course-solvers contributors.
// The first half of reading a grid: from lines to titles and rows of cells.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/read/lines.h"
#include "sudoku/read/row.h"

namespace sudoku {

using Rows = std::vector<Row>;

// A drawn rule adds 1 to the width of a gap, and an empty line adds 2. No gap
// is as wide as a title.
constexpr int kTitleGap = 100;

// Takes the lines of plain text without comments, in order. A line gives one
// title or row, or none if it is empty, a drawn rule or a key. But a list in
// brackets gives a row for each nine cells, wherever it starts and ends.
class RowReader {
 public:
  explicit RowReader(Rows* rows) : rows_(rows) {}

  // Throws common::BadInput for a line that is a damaged grid, or two grids.
  void read(const common::Line& line);
  // Adds the rows of a list that is still open.
  void end_list();
  bool is_in_list() const { return list_ && list_->size > 0; }
  int gap() const { return gap_; }  // since the last row

 private:
  // Returns what follows the last list.
  std::string_view take_lists(std::string_view text);
  bool extend_list(std::string_view text, bool is_closed);
  void add_line(std::string_view text);
  bool is_title(std::string_view text, const Row& row) const;
  void add(Row* row);

  Rows* rows_;
  int64_t line_ = 0;
  int gap_ = 0;
  std::optional<Row> list_;  // the cells since an opening bracket
  size_t title_cells_ = 0;   // in the titles since the last row
  Row first_title_;          // of those that have cells
  int names_due_ = 0;        // how many more rows of a table should have a name
};

}  // namespace sudoku
