// Copyright 2026 The ai-course-solvers contributors.
// One step of propagation on sixteen grids at once. A frame is one grid's
// domains; a step turns sixteen frames on their side, so that each vector holds
// one cell of every grid, and turns them back at the end.
//
//               cell 0   cell 1  ...  cell 80
//     frame 0  [domain] [domain] ... [domain]        a domain's 16 bits:
//     frame 1  [domain] [domain] ... [domain]
//       ...       :        :            :            -------987654321
//     frame 15 [domain] [domain] ... [domain]
//              vector 0 vector 1 ... vector 80
//
// Every lane does the same work without a branch, and no lane affects another.
#pragma once

#include <array>
#include <cstdint>

#include "sudoku/grid.h"

namespace sudoku::bulk {

constexpr int kLanes = 16;
constexpr int kPaddedCells = 88;  // a whole number of 8 by 8 transposes

struct alignas(32) Frame {
  std::array<uint16_t, kPaddedCells> domains;
};

// What a step says of a frame: one of these, or else a cell with two digits
// left, on which to guess.
enum Report : int16_t {
  kFailed = -1,
  kSolved = -2,
  kBusy = -3,  // it is still changing fast, so another step beats a guess
  kNoPair =
      -4,  // it needs a guess, but every open cell has three digits or more
};

// Updates kLanes frames in place, and writes a report on each.
using Step = void (*)(Frame* const* frames, int16_t* reports);

// All steps give the same results.
Step portable_step();
// Null unless this processor has AVX2.
Step avx2_step();

}  // namespace sudoku::bulk
