// Copyright 2026 The ai-course-solvers contributors.
// Finds the grids among the lines of a file, be it one puzzle or a batch.
#pragma once

#include <optional>
#include <vector>

#include "common/error.h"
#include "sudoku/read/counter.h"
#include "sudoku/read/kind.h"

namespace sudoku {

// Rows wait in memory until their grids are sure, but no more than these.
constexpr size_t kMaxWaitingRows = 120'000;

// A grid, or the error that stands in its place.
struct Found {
  int64_t line;  // where it starts
  Puzzle puzzle;
  std::optional<common::BadInput> error;
};

class Finder {
 public:
  // See Counter for `is_live`.
  explicit Finder(bool is_live = false) : is_live_(is_live) {}

  // Takes the next lines, and leaves `rows` empty.
  void add(Rows* rows);
  // Ends the last grid. More lines may follow, and are counted afresh.
  void finish();
  // Returns the grids that no later line can change, and forgets their rows.
  std::vector<Found> take();
  // Whether the last error stands for an unknown number of grids. If so, no
  // more will be found.
  bool is_lost() const { return is_lost_; }

  // Ends a file that must be one grid, or one line of 81 cells. Throws
  // common::BadInput.
  Puzzle only_grid();

 private:
  void give_kinds(const Row* below);
  void count(Row* row);
  void read(const Settled& settled);
  void give_up(std::string_view cause);

  bool is_live_;
  Rows unsorted_;      // lines that wait for a plain row to show their kinds
  Neighbours above_;   // what the lines so far have shown
  size_t blanks_ = 0;  // how many of the last lines may be rows or gaps
  Counter counter_{is_live_};
  Rows held_;        // the rows and titles that the counter has seen
  Place first_ = 0;  // the place of held_[0]
  size_t done_ = 0;  // how many of them are in grids that were found, or above
  std::vector<Found> found_;
  bool is_lost_ = false;
};

}  // namespace sudoku
