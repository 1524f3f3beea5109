// Copyright 2026 The ai-course-solvers contributors.
// IDA* on the 15-puzzle with additive pattern databases. It finds the same path
// as puzzle8/idastar.h.
//
// The large tables do not fit in a core's cache. So the search goes depth first
// through blocks of boards, not through single boards: it asks for the entries
// of a whole block before it needs the first.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>
#include <utility>
#include <vector>

#include "puzzle8/board.h"
#include "puzzle8/patterns/estimate.h"

namespace puzzle8 {

template <typename Observer>
class PatternSearch {
 public:
  PatternSearch(const Board& initial, const Board& goal, Observer* observer)
      : initial_(initial), goal_(goal), observer_(observer) {}

  // The goal must be reachable.
  Moves search() {
    Node root = use_tables(TableSize::kSmall);
    bool is_small = true;
    // Every path to the goal has the parity of the estimates.
    for (int bound = root.estimate();; bound += 2) {
      if (is_small && bound > kLastSmallBound) {
        is_small = false;
        root = use_tables(TableSize::kLarge);
        bound = std::max(bound, root.estimate());
      }
      observer_->deepen(bound);
      path_.resize(bound);
      levels_.resize(bound);
      if (extend(&root, 1, bound)) {
        std::reverse(path_.begin(), path_.end());
        return path_;
      }
    }
  }

 private:
  // Beyond this, a round may well cost more than building the large tables.
  static constexpr int kLastSmallBound = 44;
  static constexpr int kPartitions = 2;
  static constexpr int kSeenBits = 11;
  static constexpr int kBlock = 64;
  static constexpr int kMaxChildren = 3 * kBlock;

  struct Node {
    int estimate() const {
      return std::max(estimates[0].total, estimates[1].total);
    }

    uint64_t tiles;  // four bits a cell
    std::array<Estimate, kPartitions> estimates;
    uint8_t blank;
    uint8_t border;  // that the last move crossed
    uint8_t parent;  // its place in the block above
  };

  // A child that has not been made yet: most never are.
  struct Step {
    uint16_t parent;
    uint8_t move;
    uint8_t border;
  };
  struct Steps {
    std::array<Step, 4> steps;
    int count;
  };
  // By the blank's cell and the border that it must not cross back.
  static constexpr auto kSteps = [] {
    std::array<std::array<Steps, kBorders + 1>, kMaxCells> table{};
    for (Cell blank = 0; blank < kMaxCells; ++blank) {
      for (int back = 0; back <= kBorders; ++back) {
        auto& [steps, count] = table[blank][back];
        for (const uint8_t move : kNeighbours4[blank]) {
          const uint8_t border = border_between(blank, move);
          if (border != back) steps[count++] = {0, move, border};
        }
      }
    }
    return table;
  }();

  // The boards with so many moves left.
  struct Level {
    std::vector<Node> children = std::vector<Node>(kMaxChildren);
    // Some that have been searched. To meet one again is to have come by
    // another way that is no shorter, so it is dropped.
    std::vector<uint64_t> seen = std::vector<uint64_t>(1 << kSeenBits);
  };

  Node use_tables(TableSize size) {
    Node root{};
    root.blank = initial_.blank();
    root.border = kBorders;
    std::array<uint8_t, kMaxCells> home_of{};
    for (Cell cell = 0; cell < kMaxCells; ++cell) {
      home_of[cell] = goal_.find(initial_.at(cell));
      root.tiles |= static_cast<uint64_t>(home_of[cell]) << (4 * cell);
    }
    estimators_.clear();
    for (int i = 0; i < kPartitions; ++i) {
      estimators_.emplace_back(partition(goal_.blank(), size, i == 1));
      root.estimates[i] = estimators_[i].estimate(home_of, root.blank);
    }
    return root;
  }

  // The first board of the block that reaches the goal in exactly `left` moves.
  std::optional<int> extend(const Node* block, int count, int left) {
    if (left == 0) return 0;  // only the goal has an estimate of 0
    const int made = expand(block, count, left - 1);
    const std::vector<Node>& children = levels_[left - 1].children;
    const int blocks = (made + kBlock - 1) / kBlock;
    for (int i = 0; i < blocks; ++i) {
      const int first = made * i / blocks;
      const int end = made * (i + 1) / blocks;
      if (const auto found = extend(&children[first], end - first, left - 1)) {
        path_[left - 1] = children[first + *found].blank;
        return children[first + *found].parent;
      }
    }
    return std::nullopt;
  }

  // Makes the children whose estimates are within `left`, and counts them. The
  // loops have no branches to mispredict: a count decides what is kept.
  int expand(const Node* block, int parents, int left) {
    int count = 0;
    for (int parent = 0; parent < parents; ++parent) {
      const Steps& next = kSteps[block[parent].blank][block[parent].border];
      std::memcpy(&steps_[count], next.steps.data(), sizeof next.steps);
#pragma GCC unroll 3
      for (int i = 0; i < 3; ++i) steps_[count + i].parent = parent;
      count += next.count;
    }
    for (int i = 0; i < count; ++i) observer_->generate();
    count = sift<1>(block, sift<0>(block, count, left), left);

    Node* children = levels_[left].children.data();
    uint64_t* seen = levels_[left].seen.data();
    int made = 0;
    for (int i = 0; i < count; ++i) {
      const auto [parent, move, border] = steps_[i];
      const Node& node = block[parent];
      const uint64_t swap = tile_at(node, move) ^ goal_.blank();
      const uint64_t tiles =
          node.tiles ^ swap << (4 * move) ^ swap << (4 * node.blank);
      Node& child = children[made] = node;
      child.tiles = tiles;
      changes_[0][i].apply(&child.estimates[0]);
      changes_[1][i].apply(&child.estimates[1]);
      child.blank = move;
      child.border = border;
      child.parent = parent;
      uint64_t& slot = seen[tiles * 0x9E3779B97F4A7C15 >> (64 - kSeenBits)];
      made += std::exchange(slot, tiles) != tiles;
    }
    return made;
  }

  // Keeps the steps that one partition allows, with their changes so far.
  template <int kPartition>
  int sift(const Node* block, int count, int left) {
    const Estimator& estimator = estimators_[kPartition];
    auto& changes = changes_[kPartition];
    for (int i = 0; i < count; ++i) {
      const auto [parent, move, border] = steps_[i];
      const Node& node = block[parent];
      changes[i] = estimator.change(node.estimates[kPartition],
                                    tile_at(node, move), border);
      __builtin_prefetch(changes[i].moves);
    }
    int kept = 0;
    for (int i = 0; i < count; ++i) {
      const int total = changes[i].total();
      steps_[kept] = steps_[i];
      for (int p = 0; p <= kPartition; ++p) changes_[p][kept] = changes_[p][i];
      kept += total <= left;
    }
    return kept;
  }

  static int tile_at(const Node& node, Cell cell) {
    return node.tiles >> (4 * cell) & 15;
  }

  Board initial_;
  Board goal_;
  Observer* observer_;
  std::vector<Estimator> estimators_;
  std::vector<Level> levels_;  // by moves left
  std::array<Step, kMaxChildren + 1> steps_{};
  std::array<std::array<Change, kMaxChildren>, kPartitions> changes_{};
  Moves path_;
};

}  // namespace puzzle8
