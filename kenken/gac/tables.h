// Copyright 2026 The ai-course-solvers contributors.
// A table for each cage, which lists every way to fill it.
//
// A segment is the part of a cage that lies in one line (a row or a column). A
// filling is two 64-bit words, each made of nine-bit sets of digits. One word
// has a set for each cell, and the other has a set for each segment. Here is
// one filling of a cage of three cells, with the lowest bits on the right.
//
//   3 1    cells     |       |  {2}  |  {1}  |  {3}  |
//   2      segments  |  {2}  |  {1}  | {2,3} | {1,3} |
//                      row 2   col 2   col 1   row 1
//
// A few bit operations then test a filling against all that is known. The OR of
// all the fillings gives every cell's domain, and their AND gives the digits
// that each segment is sure to hold.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "kenken/puzzle.h"

namespace kenken::gac {

constexpr int kMaxLines = 2 * kMaxSize;
constexpr int kFieldBits = 9;
constexpr int kFields = 7;
constexpr unsigned kFieldMask = (1U << kFieldBits) - 1;

inline DigitSet field(uint64_t word, int index) {
  return DigitSet::from_bits(word >> (kFieldBits * index) & kFieldMask);
}

struct Filling {
  uint64_t cells;
  uint64_t segments;
};

// A cage's cells and segments, and where its fillings are in Tables::fillings.
struct Piece {
  int first_filling = 0;
  int fillings = 0;
  int cell_count = 0;
  int segment_count = 0;
  std::array<uint8_t, kFields> cells{};
  std::array<uint8_t, kFields> lines{};  // the line of each segment
};

struct Segment {
  uint8_t piece;
  uint8_t shift;  // the lowest bit of its set in Filling::segments
};

struct Tables {
  explicit Tables(const Puzzle& puzzle);

  struct Place {
    uint8_t piece;
    uint8_t index;  // among the piece's cells
  };
  struct LineSegments {
    const Segment* begin() const { return segments.data(); }
    const Segment* end() const { return segments.data() + count; }
    std::array<Segment, kMaxSize> segments;
    uint8_t count;
  };

  std::vector<Filling> fillings;
  std::vector<Piece> pieces;
  std::array<Place, kMaxCells> place_of{};
  std::array<LineSegments, kMaxLines> in_line{};
  // If a cage has too many fillings to list, the tables are left unfinished.
  const Cage* large_cage = nullptr;
};

}  // namespace kenken::gac
