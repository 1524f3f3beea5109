// Copyright 2026 The ai-course-solvers contributors.
// IDA* on the 15-puzzle with additive pattern databases. It finds the same path
// as puzzle8/idastar.h.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "puzzle8/board.h"
#include "puzzle8/patterns/partition.h"

namespace puzzle8 {

// One partition's estimate, kept up to date as tiles move. A tile is named by
// its home cell.
class PatternEstimate {
 public:
  struct Entry {
    Placement placement;
    int moves;
  };

  PatternEstimate() = default;
  PatternEstimate(const std::vector<Group>& groups,
                  const std::array<int8_t, kMaxCells>& home_of, Cell blank) {
    for (size_t index = 0; index < groups.size(); ++index) {
      const Group& group = groups_[index] = groups[index];
      std::array<int8_t, kMaxCells> viewed{};
      for (Cell cell = 0; cell < kMaxCells; ++cell) {
        viewed[group.view[cell]] = group.view[home_of[cell]];
        if ((group.homes >> cell & 1) != 0) group_of_[cell] = index;
      }
      const Placement placement = group.table->placement(viewed);
      entries_[index] = {
          placement, group.table->moves_needed(placement, group.view[blank])};
    }
  }

  int total() const {
    int sum = 0;
    for (const Entry& entry : entries_) sum += entry.moves;
    return sum;
  }

  // Only the moved tile's group changes: for the others, the blank stays in its
  // pocket.
  Entry& entry(int tile) { return entries_[group_of_[tile]]; }
  Entry entry_after(int tile, Cell from, Cell to) const {
    const Group& group = groups_[group_of_[tile]];
    const Placement placement = group.table->after(
        entries_[group_of_[tile]].placement, group.view[from], group.view[to]);
    return {placement, group.table->moves_needed(placement, group.view[from])};
  }

 private:
  std::array<Group, 4> groups_{};
  std::array<Entry, 4> entries_{};
  std::array<uint8_t, kMaxCells> group_of_{};
};

template <typename Observer>
class PatternSearch {
 public:
  PatternSearch(const Board& initial, const Board& goal, Observer* observer)
      : blank_(initial.blank()),
        goal_blank_(goal.blank()),
        observer_(observer) {
    for (Cell cell = 0; cell < kMaxCells; ++cell) {
      home_of_[cell] = goal.find(initial.at(cell));
    }
  }

  // The goal must be reachable.
  Moves search() {
    use_tables(TableSize::kSmall);
    // Every path to the goal has the parity of the estimates.
    for (int bound = estimate();; bound += 2) {
      if (size_ == TableSize::kSmall && bound > kLastSmallBound) {
        use_tables(TableSize::kLarge);
        bound = std::max(bound, estimate());
      }
      observer_->deepen(bound);
      path_.resize(bound);
      if (bound == 0 || extend(blank_, blank_, bound, bound - first_.total(),
                               bound - second_.total())) {
        std::reverse(path_.begin(), path_.end());
        return path_;
      }
    }
  }

 private:
  // Beyond this, a round may well cost more than building the large tables.
  static constexpr int kLastSmallBound = 42;

  void use_tables(TableSize size) {
    size_ = size;
    first_ = {partition(goal_blank_, size, false), home_of_, blank_};
    second_ = {partition(goal_blank_, size, true), home_of_, blank_};
  }

  int estimate() const { return std::max(first_.total(), second_.total()); }

  // Looks for the goal in exactly `left` moves. A slack is how many of them an
  // estimate leaves to spare.
  bool extend(Cell blank, Cell came_from, int left, int first_slack,
              int second_slack) {
    for (const Cell move : kNeighbours4[blank]) {
      if (move == came_from) continue;
      observer_->generate();
      const int tile = home_of_[move];
      const auto first_old = first_.entry(tile);
      const auto second_old = second_.entry(tile);
      const auto first_new = first_.entry_after(tile, move, blank);
      const auto second_new = second_.entry_after(tile, move, blank);
      const int first = first_slack - 1 + first_old.moves - first_new.moves;
      const int second = second_slack - 1 + second_old.moves - second_new.moves;
      if ((first | second) < 0) continue;

      first_.entry(tile) = first_new;
      second_.entry(tile) = second_new;
      home_of_[blank] = tile;
      if (left == 1 || extend(move, blank, left - 1, first, second)) {
        path_[left - 1] = move;
        return true;
      }
      home_of_[move] = tile;
      home_of_[blank] = goal_blank_;
      first_.entry(tile) = first_old;
      second_.entry(tile) = second_old;
    }
    return false;
  }

  std::array<int8_t, kMaxCells> home_of_{};  // of the tile in each cell
  Cell blank_;                               // on the initial board
  Cell goal_blank_;
  TableSize size_ = TableSize::kSmall;
  PatternEstimate first_;
  PatternEstimate second_;
  Moves path_;
  Observer* observer_;
};

}  // namespace puzzle8
