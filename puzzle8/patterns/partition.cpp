// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/patterns/partition.h"

#include <string_view>
#include <utility>
#include <vector>

namespace puzzle8 {
namespace {

// A letter for the group of each cell, row by row. The cell where the blank
// belongs is later left out of its group.
std::string_view layout_of(TableSize size) {
  if (size == TableSize::kSmall) return "aabb aabb cccc dddd";
  return size == TableSize::kMedium ? "aabb aabb aabb accc"
                                    : "aaaa aaaa bbbb bbbc";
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

std::vector<Group> partition(Cell goal_blank, TableSize size, bool transposed) {
  // Turn the layout so that group a is near the blank's home.
  int symmetry = transposed ? kTranspose : 0;
  if (turned(goal_blank, symmetry) / 4 >= 2) symmetry += kFlipRows;
  if (turned(goal_blank, symmetry) % 4 >= 2) symmetry += kFlipColumns;

  std::array<CellSet, kMaxGroups> homes{};
  for (Cell cell = 0; cell < kMaxCells; ++cell) {
    const Cell place = turned(cell, symmetry);
    if (cell != goal_blank)
      homes[layout_of(size)[place + place / 4] - 'a'] |= 1U << cell;
  }
  std::vector<Group> groups;
  for (const CellSet cells : homes) {
    if (cells != 0)
      groups.push_back(make_group(cells, pocket_of(goal_blank, ~cells)));
  }
  return groups;
}

}  // namespace puzzle8
