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
  tabulate_reorderings();
  search_from_goal(number_zones(), blank);
}

Placement PatternTable::placement(
    const std::array<int8_t, kMaxCells>& home_of) const {
  CellSet cells = 0;
  Order order{};
  for (Cell cell = 0; cell < kMaxCells; ++cell) {
    if ((homes_ >> home_of[cell] & 1) == 0) continue;
    cells |= 1U << cell;
    order[place_in(cells, cell)] = home_of[cell];
  }
  return {cells, static_cast<uint16_t>(rank_of(order, tiles_))};
}

std::vector<PatternTable::Zone> PatternTable::number_zones() {
  std::vector<Zone> zones;
  zones_.resize(1U << kMaxCells);
  for (unsigned cells = 0; cells < zones_.size(); ++cells) {
    if (place_in(cells, kMaxCells) != tiles_) continue;
    uint64_t entry = uint64_t{zones.size()} << 48;
    uint64_t number = 0;
    for (unsigned open = 0xFFFF & ~cells; open != 0; ++number) {
      const CellSet pocket = pocket_of(first_cell(open), cells);
      zones.push_back({static_cast<CellSet>(cells), pocket});
      open &= ~pocket;
      for (unsigned rest = pocket; rest != 0; rest &= rest - 1) {
        entry |= number << (3 * first_cell(rest));
      }
    }
    zones_[cells] = entry;
  }
  return zones;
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

// Moves are reversible, so distances from the goal are distances to it.
void PatternTable::search_from_goal(const std::vector<Zone>& zones,
                                    Cell blank) {
  moves_.assign(zones.size() * orders_, kUnreached);
  moves_[zone(homes_, blank) * orders_] = 0;
  std::vector<bool> reached(zones.size());
  reached[zone(homes_, blank)] = true;
  bool growing = true;
  for (uint8_t moves = 0; growing; ++moves) {
    growing = false;
    std::vector<bool> frontier(zones.size());
    frontier.swap(reached);
    for (size_t index = 0; index < zones.size(); ++index) {
      if (!frontier[index]) continue;
      uint16_t orders[kMaxOrders + 1];
      const size_t count =
          find_all(&moves_[index * orders_], orders_, moves, orders);
      if (count == 0) continue;
      growing = true;
      spread(zones[index], orders, count, moves + 1, &reached);
    }
  }
}

// Slides each tile beside the pocket into it, for all the orders at once.
void PatternTable::spread(Zone from, const uint16_t* orders, size_t count,
                          uint8_t moves, std::vector<bool>* reached) {
  for (unsigned rest = from.cells; rest != 0; rest &= rest - 1) {
    const Cell tile = first_cell(rest);
    for (const Cell gap : kNeighbours4[tile]) {
      if ((from.pocket >> gap & 1) == 0) continue;
      const CellSet cells = from.cells ^ (1U << tile) ^ (1U << gap);
      const uint16_t* reordered =
          reordering(place_in(from.cells, tile), place_in(cells, gap));
      const size_t next = zone(cells, tile);
      (*reached)[next] = true;
      uint8_t* row = &moves_[next * orders_];
      for (size_t i = 0; i < count; ++i) {
        uint8_t& entry = row[reordered[orders[i]]];
        entry = std::min(entry, moves);
      }
    }
  }
}

}  // namespace puzzle8
