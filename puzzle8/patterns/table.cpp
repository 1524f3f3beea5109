// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/patterns/table.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <vector>

namespace puzzle8 {
namespace {

constexpr uint8_t kUnreached = 255;
constexpr size_t kMaxOrders = 720;

using Order = std::array<int, kMaxGroupSize>;

int rank_of(const Order& order, int length) {
  int rank = 0;
  for (int i = 0; i < length; ++i) {
    rank *= length - i;
    for (int j = i + 1; j < length; ++j) rank += order[j] < order[i];
  }
  return rank;
}

// How many of the cells come before `cell`.
int place_in(CellSet cells, Cell cell) {
  return __builtin_popcount(cells & ((1U << cell) - 1));
}

Cell first_cell(unsigned cells) { return __builtin_ctz(cells); }

// Lists the places in `row` that hold `value`, eight at a time: most are
// misses.
size_t find_all(const uint8_t* row, size_t length, uint8_t value,
                uint16_t* places) {
  constexpr uint64_t kOnes = 0x0101010101010101;
  size_t count = 0;
  for (size_t start = 0; start < length; start += 8) {
    const size_t end = std::min(start + 8, length);
    if (end == start + 8) {
      uint64_t word = 0;
      std::memcpy(&word, row + start, 8);
      word ^= value * kOnes;
      if (((word - kOnes) & ~word & kOnes << 7) == 0) continue;
    }
    for (size_t place = start; place < end; ++place) {
      places[count] = place;
      count += row[place] == value;
    }
  }
  return count;
}

}  // namespace

CellSet pocket_of(Cell blank, CellSet filled) {
  unsigned pocket = 1U << blank;
  for (unsigned before = 0; pocket != before;) {
    before = pocket;
    pocket |= pocket << 4 | pocket >> 4 | (pocket & 0x7777) << 1 |
              (pocket & 0xEEEE) >> 1;
    pocket &= 0xFFFF & ~filled;
  }
  return pocket;
}

PatternTable::PatternTable(CellSet homes, Cell blank)
    : homes_(homes), tiles_(place_in(homes, kMaxCells)) {
  for (int factor = 2; factor <= tiles_; ++factor) orders_ *= factor;
  number_zones();
  tabulate_reorderings();
  tabulate_crossings();
  search_from_goal(blank);
}

Placement PatternTable::placement(const std::array<uint8_t, kMaxCells>& home_of,
                                  Cell blank) const {
  CellSet cells = 0;
  Order order{};
  for (Cell cell = 0; cell < kMaxCells; ++cell) {
    if ((homes_ >> home_of[cell] & 1) == 0) continue;
    cells |= 1U << cell;
    order[place_in(cells, cell)] = home_of[cell];
  }
  return {zone(cells, blank), static_cast<uint16_t>(rank_of(order, tiles_))};
}

uint16_t PatternTable::zone(CellSet cells, Cell blank) const {
  uint16_t zone = first_zone_[cells];
  while ((zones_[zone].pocket >> blank & 1) == 0) ++zone;
  return zone;
}

void PatternTable::number_zones() {
  first_zone_.resize(1U << kMaxCells);
  for (unsigned cells = 0; cells < first_zone_.size(); ++cells) {
    if (place_in(cells, kMaxCells) != tiles_) continue;
    first_zone_[cells] = zones_.size();
    for (unsigned open = 0xFFFF & ~cells; open != 0;) {
      const CellSet pocket = pocket_of(first_cell(open), cells);
      zones_.push_back({static_cast<CellSet>(cells), pocket});
      open &= ~pocket;
    }
  }
}

void PatternTable::tabulate_reorderings() {
  reorderings_.resize(kMaxGroupSize * kMaxGroupSize * orders_);
  Order order;
  std::iota(order.begin(), order.end(), 0);
  for (size_t rank = 0; rank < orders_; ++rank) {
    for (int from = 0; from < tiles_; ++from) {
      for (int to = 0; to < tiles_; ++to) {
        Order moved = order;
        const int step = from < to ? 1 : -1;
        for (int i = from; i != to; i += step) moved[i] = order[i + step];
        moved[to] = order[from];
        reorderings_[(from * kMaxGroupSize + to) * orders_ + rank] =
            rank_of(moved, tiles_);
      }
    }
    std::next_permutation(order.begin(), order.begin() + tiles_);
  }
}

// Each tile beside a zone's pocket can slide into it.
void PatternTable::tabulate_crossings() {
  crossings_.resize(zones_.size() * kBorders);
  for (size_t index = 0; index < zones_.size(); ++index) {
    const auto [cells, pocket] = zones_[index];
    for (unsigned rest = cells; rest != 0; rest &= rest - 1) {
      const Cell tile = first_cell(rest);
      for (const Cell gap : kNeighbours4[tile]) {
        if ((pocket >> gap & 1) == 0) continue;
        const CellSet moved = cells ^ (1U << tile) ^ (1U << gap);
        const int row =
            place_in(cells, tile) * kMaxGroupSize + place_in(moved, gap);
        crossings_[index * kBorders + border_between(tile, gap)] = {
            zone(moved, tile), static_cast<uint16_t>(row * orders_)};
      }
    }
  }
}

// Moves are reversible, so distances from the goal are distances to it.
void PatternTable::search_from_goal(Cell blank) {
  moves_.assign(zones_.size() * orders_, kUnreached);
  moves_[zone(homes_, blank) * orders_] = 0;
  std::vector<bool> reached(zones_.size());
  reached[zone(homes_, blank)] = true;
  bool growing = true;
  for (uint8_t moves = 1; growing; ++moves) {
    growing = false;
    std::vector<bool> frontier(zones_.size());
    frontier.swap(reached);
    for (size_t index = 0; index < zones_.size(); ++index) {
      if (!frontier[index]) continue;
      uint16_t orders[kMaxOrders + 1];
      const size_t count =
          find_all(&moves_[index * orders_], orders_, moves - 1, orders);
      for (int border = 0; border < kBorders && count > 0; ++border) {
        const auto [next, reordering] = crossings_[index * kBorders + border];
        if (next == kNoZone) continue;
        growing = reached[next] = true;
        uint8_t* row = &moves_[next * orders_];
        const uint16_t* reordered = &reorderings_[reordering];
        for (size_t i = 0; i < count; ++i) {
          uint8_t& entry = row[reordered[orders[i]]];
          entry = std::min(entry, moves);
        }
      }
    }
  }
}

}  // namespace puzzle8
