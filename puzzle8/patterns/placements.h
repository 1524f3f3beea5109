// Copyright 2026 The ai-course-solvers contributors.
// Every way to place a group of tiles on the board, and the moves between those
// placements. Here the group is A, B and C, and the blank is _:
//
//   . A . .    cells   the set of cells that the group's tiles fill
//   B _ . C    order   the tiles read row by row, here ABC; orders are numbered
//   . . . .    pocket  where the blank can go without moving A, B or C
//   . . . .    zone    the cells and the pocket together
//
// A placement is a zone and an order. A sideways move keeps the order, and a
// move up or down changes all of a zone's orders alike. So a zone has a row of
// bits, one for each order, and breadth-first search moves whole rows.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "puzzle8/board.h"

namespace puzzle8 {

// Bit c stands for cell c of the 4x4 board. A 3x3 board uses its top left part.
using CellSet = uint16_t;

constexpr int kFactorial[] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};

// How many of the cells come before `cell`.
inline int place_in(CellSet cells, Cell cell) {
  return __builtin_popcount(cells & ((1U << cell) - 1));
}

// The cells next to any of these.
constexpr CellSet around(unsigned cells) {
  return cells << 4 | cells >> 4 | (cells & 0x7777) << 1 |
         (cells & 0xEEEE) >> 1;
}

// The cells that the blank can reach among the `open` ones.
inline CellSet pocket_of(Cell blank, CellSet open) {
  CellSet pocket = 1U << blank;
  while ((around(pocket) & open & ~pocket) != 0)
    pocket |= around(pocket) & open;
  return pocket;
}

// Numbers the borders between neighbouring cells, from 0.
constexpr int kBorders = 24;
constexpr int border_between(Cell a, Cell b) {
  const Cell low = a < b ? a : b;
  return a / 4 == b / 4 ? low - low / 4 : 12 + low;
}

struct Placements {
  struct Zone {
    CellSet cells;
    CellSet pocket;
    uint32_t borders = 0;  // a bit for each border that a tile can cross
  };
  // What becomes of a placement when one of its tiles crosses a border.
  struct Crossing {
    uint16_t zone = 0;
    uint16_t reordering = 0;  // a row of `reorderings`; row 0 changes nothing
  };

  // Lists the moves of each zone: any tile next to the pocket can slide into
  // it.
  Placements(int count, CellSet board)
      : tiles(count), row_size((kFactorial[count] + 127) / 128 * 128) {
    number_zones(board);
    crossings.resize(zones.size() * kBorders);
    std::array<std::array<uint16_t, 8>, 8> rows{};
    reorderings.reserve(6 * tiles * row_size);  // a tile passes three at most
    add_reordering(0, 0);
    for (size_t index = 0; index < zones.size(); ++index) {
      auto& [cells, pocket, borders] = zones[index];
      for (unsigned rest = cells, from = 0; rest != 0;
           rest &= rest - 1, ++from) {
        const Cell tile = __builtin_ctz(rest);
        for (unsigned gaps = around(1U << tile) & pocket; gaps != 0;
             gaps &= gaps - 1) {
          const Cell gap = __builtin_ctz(gaps);
          const CellSet moved = cells ^ (1U << tile) ^ (1U << gap);
          const unsigned to = place_in(moved, gap);
          if (from != to && rows[from][to] == 0)
            rows[from][to] = add_reordering(from, to);
          borders |= 1U << border_between(tile, gap);
          crossings[index * kBorders + border_between(tile, gap)] = {
              zone(moved, tile), rows[from][to]};
        }
      }
    }
  }

  uint16_t zone(CellSet cells, Cell blank) const {
    uint16_t zone = first_zone_[cells];
    while ((zones[zone].pocket >> blank & 1) == 0) ++zone;
    return zone;
  }

  int tiles;
  unsigned row_size;  // how many orders, rounded up to a multiple of 128
  std::vector<Zone> zones;
  std::vector<Crossing> crossings;    // by zone and border
  std::vector<uint16_t> reorderings;  // a row maps each order to the new one

 private:
  void number_zones(CellSet board) {
    first_zone_.resize(board + 1);
    for (unsigned cells = (1U << tiles) - 1; cells <= board;) {
      first_zone_[cells] = zones.size();
      for (unsigned open = (cells & ~board) == 0 ? board & ~cells : 0;
           open != 0;) {
        const CellSet pocket = pocket_of(__builtin_ctz(open), open);
        zones.push_back({static_cast<CellSet>(cells), pocket});
        open &= ~pocket;
      }
      // Go on to the next larger number that has the same count of 1 bits.
      const unsigned carried = cells + (cells & -cells);
      cells = carried | (cells ^ carried) >> (__builtin_ctz(cells) + 2);
    }
  }

  // Adds the row for a tile that moves from one place in the order to another,
  // and returns the row's number. An order's number, or rank, is written with
  // one digit for each place, which counts the lower tiles that come later.
  // Only the digits from the one place to the other change.
  int add_reordering(int from, int to) {
    const auto [first, last] = std::minmax(from, to);
    const int span = kFactorial[tiles - first];
    const int run = kFactorial[tiles - 1 - last];
    reorderings.resize(reorderings.size() + row_size);
    uint16_t* row = &reorderings.end()[-static_cast<int>(row_size)];
    for (int rank = 0; rank < span; rank += run) {
      std::array<int, 8> digits{};
      for (int i = first; i <= last; ++i)
        digits[i] = rank / kFactorial[tiles - 1 - i] % (tiles - i);
      for (int swaps = 0; swaps < last - first; ++swaps) {
        int* pair = &digits[from < to ? first + swaps : last - 1 - swaps];
        const int was_higher = pair[0] > pair[1];
        pair[0] = std::exchange(pair[1], pair[0] - was_higher) + 1 - was_higher;
      }
      int moved = 0;
      for (int i = first; i <= last; ++i)
        moved += digits[i] * kFactorial[tiles - 1 - i];
      for (int base = 0; base < kFactorial[tiles]; base += span)
        std::iota(row + base + rank, row + base + rank + run, base + moved);
    }
    return reorderings.size() / row_size - 1;
  }

  std::vector<uint16_t> first_zone_;  // by set of cells
};

}  // namespace puzzle8
