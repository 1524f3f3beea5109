// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/patterns/partition.h"

#include <list>
#include <mutex>  // NOLINT(build/c++11)
#include <string_view>
#include <utility>
#include <vector>

namespace puzzle8 {
namespace {

// Each cell's group. The blank's home drops out of whichever group has it; in
// a corner, that leaves Korf and Felner's 6-6-3.
constexpr std::string_view kSmallGroups =
    "aabb"
    "aabb"
    "cccd"
    "cddd";
constexpr std::string_view kLargeGroups =
    "aaaa"
    "bbcc"
    "bbcc"
    "bbcc";

// One of the square's eight symmetries is a sum of these.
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

// A table depends only on the homes and on the pocket of the blank's home.
using TableKey = std::pair<CellSet, CellSet>;

const PatternTable* table_for(TableKey key) {
  static std::mutex mutex;
  static std::list<std::pair<TableKey, PatternTable>> tables;
  const std::lock_guard lock(mutex);
  for (const auto& [known, table] : tables) {
    if (known == key) return &table;
  }
  tables.emplace_back(key, PatternTable(key.first, __builtin_ctz(key.second)));
  return &tables.back().second;
}

Group make_group(CellSet homes, Cell goal_blank) {
  const auto key = [&](int symmetry) {
    return TableKey(turned_set(homes, symmetry),
                    turned_set(pocket_of(goal_blank, homes), symmetry));
  };
  int least = 0;
  for (int symmetry = 1; symmetry < 8; ++symmetry) {
    if (key(symmetry) < key(least)) least = symmetry;
  }
  Group group{homes, table_for(key(least)), {}};
  for (Cell cell = 0; cell < kMaxCells; ++cell) {
    group.view[cell] = turned(cell, least);
  }
  return group;
}

}  // namespace

std::vector<Group> partition(Cell goal_blank, TableSize size, bool transposed) {
  const std::string_view letters =
      size == TableSize::kSmall ? kSmallGroups : kLargeGroups;
  // Turn the layout so that group a is near the blank's home.
  int symmetry = transposed ? kTranspose : 0;
  if (turned(goal_blank, symmetry) / 4 >= 2) symmetry += kFlipRows;
  if (turned(goal_blank, symmetry) % 4 >= 2) symmetry += kFlipColumns;

  std::vector<Group> groups;
  for (char letter = 'a'; letter <= letters.back(); ++letter) {
    CellSet homes = 0;
    for (Cell cell = 0; cell < kMaxCells; ++cell) {
      if (cell != goal_blank && letters[turned(cell, symmetry)] == letter) {
        homes |= 1U << cell;
      }
    }
    groups.push_back(make_group(homes, goal_blank));
  }
  return groups;
}

}  // namespace puzzle8
