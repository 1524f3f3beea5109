// Copyright 2026 The ai-course-solvers contributors.
// The observer behind --stats and --explain.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/tools/explanation.h"
#include "common/tools/stats.h"
#include "sudoku/grid.h"
#include "sudoku/tools/settings.h"

namespace sudoku {

class Watcher {
 public:
  // With --explain it tells each deduction and its reason. The removals from a
  // cell are told together once they decide it, or one by one with --arcs.
  Watcher(const Grid& clues, const Settings& settings);
  void remove(Cell cell, int digit, Cell peer, DigitSet left);

  void queue(size_t added, size_t waiting);
  void hidden_single(Unit unit, int digit, Cell cell);

  void no_place(Unit unit, int digit);
  void crowded(Unit unit, DigitSet digits, const Domains& domains);

  void guess(Cell cell, int digit, DigitSet options);
  void retract(Cell cell, int digit);

  void conclude(const std::optional<Grid>& result);
  void report(common::Stats* stats) const;

 private:
  void decide(Cell cell, int digit);
  void tell_arc(Cell cell, int digit, Cell peer, DigitSet left);
  void tell_end_of_queue();

  void step(const std::string& sentence);
  std::string indent() const {
    return std::string(2 * (decided_.size() - 1), ' ');
  }

  common::Explanation explanation_;
  bool shows_arcs_;
  std::vector<Grid> decided_;  // before the first guess, and under each guess
  bool has_queue_ = false;     // whether AC-3 was running at the last event
  Cell revised_ = 0;
  std::array<std::array<Unit, 10>, kCells> removed_by_{};  // by cell and digit
  int64_t nodes_ = 0;
  int64_t removals_ = 0;
  int64_t hidden_singles_ = 0;
};

}  // namespace sudoku
