// Copyright 2026 The ai-course-solvers contributors.
// The larger tables do not fit in the processor's cache, so each look-up has to
// wait for memory. To share that wait, the depth-first search works on a block
// of boards at a time, and asks for all their table entries before it uses any.
// In this file, a tile's number is the cell where it belongs, called its home.
#include "puzzle8/patterns/search.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "puzzle8/idastar.h"
#include "puzzle8/patterns/partition.h"

namespace puzzle8 {
namespace {

constexpr int kPartitions = 2;
constexpr int kBlock = 64;
constexpr int kMaxChildren = 3 * kBlock + 1;
constexpr int kSeenBits = 11;

// A group's placement, and its distance from home modulo 4:
//
//   | zone: 16 bits | order: 14 | distance: 2 |
using Packed = uint32_t;

struct Position {
  uint64_t tiles;  // four bits a cell
  std::array<Packed, kPartitions * kMaxGroups> groups;
  std::array<uint8_t, kPartitions> estimates;
  uint8_t blank;
  uint8_t border;   // the border that the last move crossed
  uint16_t parent;  // the parent's place in its own block
};

// A move from a board. Most are pruned before the child board is ever made.
struct Step {
  uint16_t parent;
  uint8_t move;
  uint8_t border;
};
struct Steps {
  std::array<Step, 4> steps;
  int count;
};

// kSteps[blank][border] lists the blank's moves, but for the one that would
// take it back across the border that it has just crossed.
constexpr auto kSteps = [] {
  std::array<std::array<Steps, kBorders + 1>, kMaxCells> table{};
  for (Cell blank = 0; blank < kMaxCells; ++blank) {
    for (int back = 0; back <= kBorders; ++back) {
      auto& [steps, count] = table[blank][back];
      for (uint8_t move = 0; move < kMaxCells; ++move) {
        const uint8_t border = border_between(blank, move);
        if ((around(1U << blank) >> move & 1) != 0 && border != back)
          steps[count++] = {0, move, border};
      }
    }
  }
  return table;
}();

// What is needed to move one tile in one partition. Only the tile's own group
// changes, because for the other groups the blank stays within its pocket.
struct alignas(64) Mover {
  const Placements::Crossing* crossings;
  const uint16_t* reorderings;
  const uint64_t* bits;
  unsigned row_size;
  unsigned group;
  std::array<uint8_t, kBorders> borders;  // their numbers in the table
};

// There is one Level for each number of moves that are left.
struct Level {
  std::array<Position, kMaxChildren> children;
  // A hash table of some boards that were already searched with this many moves
  // left. Searching one of them again could find nothing new, so it is dropped.
  std::vector<uint64_t> seen = std::vector<uint64_t>(1 << kSeenBits);
};

class PatternSearch {
 public:
  PatternSearch(const Board& initial, const Board& goal,
                const PatternEvents& events)
      : initial_(initial), goal_(goal), events_(events) {}

  // Every path to the goal must have bound, bound + 2, bound + 4, ... moves.
  Moves search(int bound, int64_t boards) {
    TableSize size = TableSize::kFour;
    Position root = use_tables(size);
    for (;; bound += 2) {
      TableSize better = size_for_board(size, std::exchange(nodes_, 0));
      // Nine random boards in ten need over 44 moves. Easier ones build nothing
      // for a batch.
      if (bound > 44) better = std::max(better, size_for_batch(boards));
      if (better != size) root = use_tables(size = better);
      bound = std::max<int>({bound, root.estimates[0], root.estimates[1]});
      events_.deepen(bound);
      path_.resize(bound);
      while (levels_.size() < path_.size()) levels_.emplace_back(new Level);
      if (extend(&root, 1, bound)) return {path_.rbegin(), path_.rend()};
    }
  }

 private:
  Position use_tables(TableSize size) {
    Position root{};
    root.blank = initial_.blank();
    root.border = kBorders;
    for (Cell cell = 0; cell < kMaxCells; ++cell) {
      root.tiles |= static_cast<uint64_t>(goal_.find(initial_.at(cell)))
                    << (4 * cell);
    }
    for (int side = 0; side < kPartitions; ++side) {
      unsigned group = side * kMaxGroups;
      for (const auto& [homes, table, view] :
           partition(goal_.blank(), size, side == 1)) {
        const Placements& all = table->placements();
        Mover mover = {all.crossings.data(),
                       all.reorderings.data(),
                       table->bits(),
                       all.row_size,
                       group,
                       {}};
        Homes viewed{};
        for (Cell cell = 0; cell < kMaxCells; ++cell) {
          viewed[view[cell]] = view[tile_at(root, cell)];
          if (cell % 4 < 3)
            mover.borders[border_between(cell, cell + 1)] =
                border_between(view[cell], view[cell + 1]);
          if (cell < 12)
            mover.borders[border_between(cell, cell + 4)] =
                border_between(view[cell], view[cell + 4]);
        }
        for (unsigned rest = homes; rest != 0; rest &= rest - 1)
          movers_[side][__builtin_ctz(rest)] = mover;
        const Placement placement = table->placement(viewed, view[root.blank]);
        const unsigned moves = table->way_home(placement).size();
        root.groups[group++] =
            placement.zone << 16 | placement.order << 2 | moves % 4;
        root.estimates[side] += moves;
      }
    }
    return root;
  }

  // The place of the block's first board that reaches the goal in `left` moves.
  std::optional<int> extend(const Position* block, int count, int left) {
    if (left == 0) return 0;  // only the goal has an estimate of 0
    const int made = expand(block, count, left - 1);
    const Position* children = levels_[left - 1]->children.data();
    const int blocks = (made + kBlock - 1) / kBlock;
    for (int i = 0; i < blocks; ++i) {
      const int first = made * i / blocks;
      const int end = made * (i + 1) / blocks;
      if (const auto found = extend(children + first, end - first, left - 1)) {
        path_[left - 1] = children[first + *found].blank;
        return children[first + *found].parent;
      }
    }
    return std::nullopt;
  }

  // Makes the children whose estimates are at most `left`, and counts them. To
  // avoid an `if` that the processor cannot predict, the loops write every
  // item, but advance the count only for an item that is kept.
  int expand(const Position* block, int parents, int left) {
    int count = 0;
    for (int parent = 0; parent < parents; ++parent) {
      const Steps& next = kSteps[block[parent].blank][block[parent].border];
      std::memcpy(&steps_[count], next.steps.data(), sizeof next.steps);
#pragma GCC unroll 3
      for (int i = 0; i < 3; ++i) steps_[count + i].parent = parent;
      count += next.count;
    }
    events_.generate(count);
    nodes_ += count;
    count = sift<1>(block, sift<0>(block, count, left), left);

    Position* children = levels_[left]->children.data();
    uint64_t* seen = levels_[left]->seen.data();
    const auto slot = [&](uint64_t tiles) {
      return &seen[tiles * 0x9E3779B97F4A7C15 >> (64 - kSeenBits)];
    };
    const uint64_t blank_tile = goal_.blank();
    uint64_t after[kMaxChildren];
    for (int i = 0; i < count; ++i) {
      const auto [parent, move, border] = steps_[i];
      const uint64_t swap = tile_at(block[parent], move) ^ blank_tile;
      after[i] = block[parent].tiles ^ swap << (4 * move) ^
                 swap << (4 * block[parent].blank);
      __builtin_prefetch(slot(after[i]));
    }
    int made = 0;
    for (int i = 0; i < count; ++i) {
      const auto [parent, move, border] = steps_[i];
      const int tile = tile_at(block[parent], move);
      Position& child = children[made];
      child.tiles = after[i];
      child.groups = block[parent].groups;
#pragma GCC unroll 2
      for (int side = 0; side < kPartitions; ++side) {
        child.groups[movers_[side][tile].group] = changes_[side][i];
        child.estimates[side] = changes_[side][i] >> 32;
      }
      child.blank = move;
      child.border = border;
      child.parent = parent;
      made += std::exchange(*slot(after[i]), after[i]) != after[i];
    }
    return made;
  }

  // Keeps the steps after which one partition's estimate is at most `left`, and
  // notes in changes_ what each of them does to the moved tile's group.
  template <int kSide>
  int sift(const Position* block, int count, int left) {
    const Mover* movers[kMaxChildren];
    const Placements::Crossing* crossings[kMaxChildren];
    const uint64_t* words[kMaxChildren];
    Packed packed[kMaxChildren];
    for (int i = 0; i < count; ++i) {
      const auto [parent, move, border] = steps_[i];
      const Mover* mover = movers[i] =
          &movers_[kSide][tile_at(block[parent], move)];
      packed[i] = block[parent].groups[mover->group];
      __builtin_prefetch(crossings[i] = mover->crossings +
                                        (packed[i] >> 16) * kBorders +
                                        mover->borders[border]);
    }
    for (int i = 0; i < count; ++i) {
      const unsigned row_size = movers[i]->row_size;
      const unsigned zone = crossings[i]->zone;
      const unsigned order =
          movers[i]->reorderings[crossings[i]->reordering * row_size +
                                 (packed[i] & 0xFFFF) / 4];
      packed[i] = zone << 16 | order << 2 | (packed[i] + 1) % 4;
      __builtin_prefetch(words[i] =
                             movers[i]->bits + (zone * row_size + order) / 64);
    }
    int kept = 0;
    for (int i = 0; i < count; ++i) {
      // A move changes the distance by 1, and the loop above assumed +1. If the
      // table's bit differs from bit 1 of that guess, it is really 2 less.
      const unsigned fall =
          ((*words[i] >> packed[i] / 4 % 64) * 2 ^ packed[i]) & 2;
      const Step step = steps_[i];
      const uint64_t estimate = block[step.parent].estimates[kSide] + 1 - fall;
      steps_[kept] = step;
      if (kSide == 1) changes_[0][kept] = changes_[0][i];
      changes_[kSide][kept] = estimate << 32 | (packed[i] ^ fall);
      kept += static_cast<int>(estimate) <= left;
    }
    return kept;
  }

  static int tile_at(const Position& node, Cell cell) {
    return node.tiles >> (4 * cell) & 15;
  }

  std::array<std::array<Mover, kMaxCells>, kPartitions> movers_{};
  Board initial_;
  Board goal_;
  const PatternEvents& events_;
  int64_t nodes_ = 0;                           // in this round
  std::vector<std::unique_ptr<Level>> levels_;  // by moves left
  std::array<Step, kMaxChildren + 1> steps_{};
  // For each step: the new estimate in the high 32 bits, and the moved group's
  // new Packed in the low 32.
  std::array<std::array<uint64_t, kMaxChildren>, kPartitions> changes_{};
  Moves path_;  // backwards
};

// Passes the events of plain IDA* on.
struct PlainObserver {
  void deepen(int bound) const { events.deepen(bound); }
  void generate() const { events.generate(1); }

  const PatternEvents& events;
};

// On a 3x3 board one group holds all the tiles, so its way home is the answer.
Moves walk_down(const Board& initial, const Board& goal) {
  constexpr CellSet kBoard = 0x777;
  const auto widened = [](Cell cell) { return cell + cell / 3; };
  Homes homes{};
  for (Cell cell = 0; cell < 9; ++cell) homes[goal.at(cell)] = widened(cell);
  Homes home_of{};
  home_of.fill(homes[0]);
  for (Cell cell = 0; cell < 9; ++cell)
    home_of[widened(cell)] = homes[initial.at(cell)];
  const PatternTable& table =
      PatternTable::of(kBoard ^ 1U << homes[0], 1U << homes[0], kBoard);
  Cell blank = widened(initial.blank());
  Moves path = table.way_home(table.placement(home_of, blank));
  for (int& step : path) {
    // Add the border's two cells and subtract the blank's, to get the other.
    blank =
        (step < 12 ? 2 * (step + step / 3) + 1 : 2 * (step - 12) + 4) - blank;
    step = blank - blank / 4;
  }
  return path;
}

}  // namespace

Moves pattern_search(const Board& initial, const Board& goal,
                     const PatternEvents& events, int64_t boards) {
  if (goal.width() == 3) return walk_down(initial, goal);
  // Plain IDA* goes first. A board within 20 moves of the goal takes it less
  // time than any table takes to build.
  const Heuristic city_block(HeuristicName::kCityBlock, goal);
  PlainObserver observer = {events};
  IdaStar plain(goal, city_block, &observer);
  int bound = city_block(initial);
  for (; bound <= 20; bound += 2) {
    if (const std::optional<Moves> path = plain.round(initial, bound))
      return *path;
  }
  return PatternSearch(initial, goal, events).search(bound, boards);
}

}  // namespace puzzle8
