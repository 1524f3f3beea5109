// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/patterns/partition.h"

#include <string_view>
#include <vector>

namespace puzzle8 {
namespace {

struct Layout {
  // A letter for the group of each cell, row by row. The cell where the blank
  // belongs is later left out of its group.
  std::string_view groups;
  // These are milliseconds on the benchmarks' machine, but only their ratios
  // matter: the time to build the tables, and then to solve the mean random
  // board.
  double building;
  double solving;
};

// NOLINTBEGIN(whitespace/indent_namespace)
constexpr Layout kLayouts[] = {{"aabb aabb cccc dddd", 3.4, 36},
                               {"aaab aaab ccbb cccb", 20, 8.5},
                               {"aabb aabb aabb accc", 140, 3.7},
                               {"aaaa aaaa bbbb bbbc", 1560, 1.6}};
// NOLINTEND
constexpr double kNodesPerMillisecond = 43'000;

const Layout& layout_of(TableSize size) {
  return kLayouts[static_cast<int>(size)];
}

// Each of the eight ways to turn or mirror the board is a sum of some of these.
constexpr int kTranspose = 1;
constexpr int kFlipRows = 2;
constexpr int kFlipColumns = 4;

Cell turned(Cell cell, int symmetry) {
  if ((symmetry & kTranspose) != 0) cell = cell % 4 * 4 + cell / 4;
  if ((symmetry & kFlipRows) != 0) cell ^= 12;
  if ((symmetry & kFlipColumns) != 0) cell ^= 3;
  return cell;
}

CellSet turned_set(CellSet cells, int symmetry) {
  CellSet image = 0;
  for (Cell cell = 0; cell < kMaxCells; ++cell) {
    image |= (cells >> cell & 1) << turned(cell, symmetry);
  }
  return image;
}

Group make_group(CellSet homes, CellSet pocket) {
  const auto key = [&](int symmetry) {
    return std::pair(turned_set(homes, symmetry), turned_set(pocket, symmetry));
  };
  int least = 0;
  for (int symmetry = 1; symmetry < 8; ++symmetry) {
    if (key(symmetry) < key(least)) least = symmetry;
  }
  Group group{
      homes, &PatternTable::of(key(least).first, key(least).second), {}};
  for (Cell cell = 0; cell < kMaxCells; ++cell)
    group.view[cell] = turned(cell, least);
  return group;
}

}  // namespace

// The work that is left averages three times the last round's: the next round
// is six times as large, but often ends early at the goal. A board that is hard
// enough for seven tiles is seldom a random one, and has about four times that
// to go.
TableSize size_for_board(TableSize current, int64_t nodes) {
  TableSize best = current;
  double most_saved = 0;
  for (const TableSize size :
       {TableSize::kFive, TableSize::kSix, TableSize::kSeven}) {
    const int rounds = size == TableSize::kSeven ? 12 : 3;
    const double left = rounds * nodes / kNodesPerMillisecond;
    const double share = layout_of(size).solving / layout_of(current).solving;
    const double saved = left * (1 - share) - layout_of(size).building;
    if (saved <= most_saved) continue;
    best = size;
    most_saved = saved;
  }
  return best;
}

// Six tiles pay from 25 boards on. Seven would from 700, but only if nearly all
// of those were hard, and that is not known.
TableSize size_for_batch(int64_t boards) {
  const auto time = [&](TableSize size) {
    return layout_of(size).building + boards * layout_of(size).solving;
  };
  if (boards == 1) return TableSize::kFour;
  return time(TableSize::kSix) < time(TableSize::kFive) ? TableSize::kSix
                                                        : TableSize::kFive;
}

std::vector<Group> partition(Cell goal_blank, TableSize size, bool transposed) {
  // Turn the layout so that group a is near the blank's home.
  int symmetry = transposed ? kTranspose : 0;
  if (turned(goal_blank, symmetry) / 4 >= 2) symmetry += kFlipRows;
  if (turned(goal_blank, symmetry) % 4 >= 2) symmetry += kFlipColumns;

  std::array<CellSet, kMaxGroups> homes{};
  for (Cell cell = 0; cell < kMaxCells; ++cell) {
    const Cell place = turned(cell, symmetry);
    if (cell != goal_blank)
      homes[layout_of(size).groups[place + place / 4] - 'a'] |= 1U << cell;
  }
  std::vector<Group> groups;
  for (const CellSet cells : homes) {
    if (cells != 0)
      groups.push_back(make_group(cells, pocket_of(goal_blank, ~cells)));
  }
  return groups;
}

}  // namespace puzzle8
