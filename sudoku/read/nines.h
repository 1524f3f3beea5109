// Copyright 2026 The ai-course-solvers contributors.
// Where a grid starts and ends. The same count chooses its rows and its
// columns.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace sudoku {

// A row or a column.
struct Lane {
  size_t place;
  bool is_spare;  // It may be a part of a grid or not, as an empty row may.
  int gap;        // before it
};
using Lanes = std::vector<Lane>;

// The places of one grid's lanes. A damaged grid has more or fewer than nine.
struct Group {
  std::array<size_t, 10> places{};
  size_t size = 0;
  bool is_sure = true;
};

// If the lanes that are not spare make whole grids, all with their gaps in the
// same places, those are the grids. Otherwise the lanes are counted off in
// nines twice, from the top and from the bottom, and a grid is sure where the
// two counts agree. So a lost row never makes a grid out of two others.
//
// A count passes over spare lanes between grids, unless it needs them to make
// nine. It ends a grid one lane early or late if there is a wider gap there.
std::vector<Group> find_nines(Lanes lanes);

}  // namespace sudoku
