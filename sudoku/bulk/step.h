// Copyright 2026 The ai-course-solvers contributors.
// The vector code, as the engine sees it. A frame holds the domains of one
// grid, and a step propagates sixteen frames at once. It first transposes them,
// so that each vector holds the same cell of every grid. A grid's place in the
// vectors is called its lane.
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
constexpr int kPaddedCells = 96;  // a whole number of vectors

struct alignas(32) Frame {
  std::array<uint16_t, kPaddedCells> domains;  // the padding is 0
};

// For each cell, a frame in which its peers have all their bits set.
inline constexpr auto kPeerMasks = [] {
  std::array<Frame, kCells> masks{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (const Cell peer : kPeers[cell]) masks[cell].domains[peer] = 0xFFFF;
  }
  return masks;
}();

// What a step found, as three sets of lanes with a bit for each lane. A frame
// that is in none of them is still changing fast, and should get another step.
struct Report {
  unsigned failed = 0;
  unsigned solved = 0;
  unsigned stalled = 0;  // these need a guess
};

// The vector code for one kind of processor. All kinds give the same results.
struct Step {
  // Narrows the domains of kLanes frames.
  Report (*propagate)(Frame* const* frames);
  // Chooses an open cell of `rest`. Then `guess` becomes a copy in which that
  // cell holds its lowest digit, and `rest` keeps the cell's other digits.
  void (*split)(Frame* rest, Frame* guess);
};

const Step* portable_step();
// Null unless this processor has AVX2.
const Step* avx2_step();

}  // namespace sudoku::bulk
