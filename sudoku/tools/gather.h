// Copyright 2026 The ai-course-solvers contributors.
// Joins each nine-line grid of a batch into one problem.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/read/line_reader.h"

namespace sudoku {

// A title ends a grid. So does an empty line or a rule, after nine rows or
// after the last of three bands. Nothing else is joined, so a grid that has
// lost a row never takes one from the next.
class Gatherer {
 public:
  // Replaces the block's lines with its problems. Throws common::BadInput.
  void gather(common::Block* block, bool at_end);

 private:
  struct Held {
    int64_t number;
    std::string text;
  };

  void take(const common::Line& line);
  // Makes problems of the first `count` held rows, `each` at a time.
  void release(size_t count, size_t each);
  void release_all();

  common::Block* block_ = nullptr;
  std::vector<Held> rows_;
  size_t together_ = 0;  // how many of the last rows have no gap between them
  size_t bytes_ = 0;     // in rows_
  bool has_grids_ = false;
  // If the first problem is a whole puzzle on one line, so is each later line.
  bool has_one_per_line_ = false;
};

}  // namespace sudoku
