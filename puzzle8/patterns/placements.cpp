// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/patterns/placements.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace puzzle8 {

CellSet pocket_of(Cell blank, CellSet open) {
  CellSet pocket = 1U << blank;
  while ((around(pocket) & open & ~pocket) != 0)
    pocket |= around(pocket) & open;
  return pocket;
}

// Lists the moves of each zone: any tile next to the pocket can slide into it.
Placements::Placements(int count, CellSet board)
    : tiles(count), row_size((kFactorial[count] + 127) / 128 * 128) {
  number_zones(board);
  crossings.resize(zones.size() * kBorders);
  std::array<std::array<uint16_t, 8>, 8> rows{};
  reorderings.reserve(6 * tiles * row_size);  // a tile passes three at most
  add_reordering(0, 0);
  for (size_t index = 0; index < zones.size(); ++index) {
    auto& [cells, pocket, borders] = zones[index];
    for (unsigned rest = cells, from = 0; rest != 0; rest &= rest - 1, ++from) {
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

uint16_t Placements::zone(CellSet cells, Cell blank) const {
  uint16_t zone = first_zone_[cells];
  while ((zones[zone].pocket >> blank & 1) == 0) ++zone;
  return zone;
}

void Placements::number_zones(CellSet board) {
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
// and returns the row's number. An order's number, or rank, is written with one
// digit for each place, which counts the lower tiles that come later. Only the
// digits from the one place to the other change.
int Placements::add_reordering(int from, int to) {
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

}  // namespace puzzle8
