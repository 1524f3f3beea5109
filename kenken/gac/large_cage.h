// Copyright 2026 The ai-course-solvers contributors.
// Pruning for a cage that has too many fillings to list.
//
// The cage is taken a row at a time, and then a column at a time. In each line
// its cells hold one of at most 126 sets of digits. A set is kept if the whole
// line can be filled around it, and if the other lines can make up the rest of
// the target. That never removes a digit that a solution needs, and is exact
// once the cage is full.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "kenken/puzzle.h"

namespace kenken::gac {

class LargeCage {
 public:
  LargeCage(const Puzzle& puzzle, const Cage& cage);

  const Cage& cage() const { return *cage_; }
  // Bit l is set if the cage has a cell in line l.
  uint32_t lines() const { return lines_; }

  // Prunes the cells of those lines. False if the cage cannot be filled.
  bool revise(Domains* domains) const;

 private:
  static constexpr int kDigitSets = 1 << kMaxSize;
  static constexpr int kMaxTotal = 1024;
  using Totals = std::array<uint64_t, kMaxTotal / 64>;  // a bit for each

  // A line's cells, with those of the cage first.
  struct Crossing {
    std::vector<Cell> cells;
    int inside = 0;
  };

  void weigh_sums(const std::vector<int64_t>& sums);
  void weigh_products(const std::vector<int64_t>& products);
  void add_goal(int total);
  void step_forward(const Totals& from, int weight, Totals* to) const;
  bool step_back(const Totals& from, int weight, const Totals& allowed,
                 Totals* to) const;
  bool revise(const std::vector<Crossing>& crossings, Domains* domains) const;

  const Cage* cage_;
  uint32_t lines_ = 0;
  std::vector<Crossing> rows_;
  std::vector<Crossing> columns_;
  // Every operation becomes a sum: the weights of the lines' digit sets must
  // add up to one of the goals. A set that cannot be used weighs kMaxTotal.
  std::array<int16_t, kDigitSets> weight_{};
  Totals goals_{};
  int words_ = 0;  // of Totals, up to the highest goal
};

}  // namespace kenken::gac
