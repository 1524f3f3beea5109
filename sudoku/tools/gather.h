// Copyright 2026 The ai-course-solvers contributors.
// Joins each nine-line grid of a batch into one problem.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/read/batch_rules.h"

namespace sudoku {

// Rows with nothing between them are a run. A run of 9, 18, ... rows is that
// many grids. Shorter runs, such as the three bands of a grid, are joined until
// they have nine rows. Whatever is left over is damaged, so a grid that has
// lost a row does not take one from the next.
class Gatherer {
 public:
  explicit Gatherer(const common::BatchRules* rules) : rules_(rules) {}

  // Replaces the block's lines with its problems. Where many rows are left
  // over, no one can tell where their grids start, and each grid becomes an
  // empty text. Throws common::BadInput.
  void gather(common::Block* block, bool at_end);

 private:
  enum class Kind { kGap, kTitle, kRow, kWhole };
  struct Held {
    int64_t number;
    size_t start;  // in text_
    size_t end;
  };

  Kind kind_of(std::string_view line) const;
  void hold(const common::Line& line);
  void take(const common::Line& line);
  // Whether the run belongs with the rows before it.
  bool run_goes_on() const;
  size_t run_size() const { return held_.size() - rows_ - titles_; }
  void end_run();
  // Makes problems of the earlier rows, and drops the titles.
  void release_grids();
  // Makes one problem of these held rows.
  void release(size_t first, size_t count);

  const common::BatchRules* rules_;
  common::Block* block_ = nullptr;
  // The lines that are held: the rows of earlier runs that are not yet a grid,
  // then any titles, and then the run that is being read.
  std::vector<Held> held_;
  std::string text_;
  size_t rows_ = 0;
  size_t titles_ = 0;
  size_t runs_ = 0;  // among the earlier rows
  size_t longest_run_ = 0;
  bool has_grids_ = false;
  // If the first problem is a whole puzzle on one line, so is each later line.
  bool has_one_per_line_ = false;
};

}  // namespace sudoku
