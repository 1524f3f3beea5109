// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/patterns/table.h"

#include <cstring>
#include <map>
#include <mutex>  // NOLINT(build/c++11)
#include <utility>
#include <vector>

namespace puzzle8 {

const PatternTable& PatternTable::of(CellSet homes, CellSet pocket,
                                     CellSet board) {
  static std::mutex mutex;
  static std::map<std::pair<int, CellSet>, Placements> by_size;
  static std::map<std::array<CellSet, 3>, PatternTable> tables;
  const std::lock_guard lock(mutex);
  const int tiles = place_in(homes, kMaxCells);
  const Placements& all =
      by_size.try_emplace({tiles, board}, tiles, board).first->second;
  return tables.try_emplace({homes, pocket, board}, all, homes, pocket)
      .first->second;
}

// Breadth-first search from the goal. Every move can be undone, so the distance
// from the goal is also the distance to it. A zone's distances are all odd or
// all even, so `reached` can hold both this level and the next.
PatternTable::PatternTable(const Placements& placements, CellSet homes,
                           CellSet pocket)
    : placements_(placements), homes_(homes) {
  const size_t zones = placements.zones.size();
  const size_t words = placements.row_size / 64;
  bits_.resize(zones * words);
  std::vector<uint64_t> seen(bits_.size());
  std::vector<uint64_t> reached(bits_.size());
  std::vector<uint8_t> due(zones, UINT8_MAX);  // the level to visit each at
  const size_t goal = placements.zone(homes, __builtin_ctz(pocket));
  reached[goal * words] = 1;
  due[goal] = 0;
  std::vector<uint64_t> fresh(words);
  std::vector<uint16_t> orders(placements.row_size);
  for (int moves = 0, last = 0; moves <= last; ++moves) {
    for (size_t zone = 0; zone < zones; ++zone) {
      if (due[zone] != moves) continue;
      size_t count = 0;
      for (size_t word = 0, at = zone * words; word < words; ++word, ++at) {
        const uint64_t news = fresh[word] = reached[at] & ~seen[at];
        seen[at] |= news;
        if (moves % 4 >= 2) bits_[at] |= news;
        for (uint64_t rest = news; rest != 0; rest &= rest - 1)
          orders[count++] = 64 * word + __builtin_ctzll(rest);
      }
      for (uint32_t rest = count == 0 ? 0 : placements.zones[zone].borders;
           rest != 0; rest &= rest - 1) {
        const auto [next, reordering] =
            placements.crossings[zone * kBorders + __builtin_ctz(rest)];
        due[next] = last = moves + 1;
        uint64_t* row = &reached[next * words];
        if (reordering == 0) {
          for (size_t word = 0; word < words;
               word += 2) {  // 128 bits at a time
            const uint64_t pair[2] = {row[word] | fresh[word],
                                      row[word + 1] | fresh[word + 1]};
            std::memcpy(row + word, pair, sizeof pair);
          }
          continue;
        }
        const uint16_t* reordered =
            &placements.reorderings[reordering * placements.row_size];
#pragma GCC unroll 4
        for (size_t i = 0; i < count; ++i) {
          const unsigned order = reordered[orders[i]];
          row[order / 64] |= uint64_t{1} << order % 64;
        }
      }
    }
  }
}

Placement PatternTable::placement(const Homes& home_of, Cell blank) const {
  CellSet cells = 0;
  CellSet later = homes_;
  int order = 0;
  for (Cell cell = 0, left = placements_.tiles; cell < kMaxCells; ++cell) {
    if ((homes_ >> home_of[cell] & 1) == 0) continue;
    cells |= 1U << cell;
    later ^= 1U << home_of[cell];
    order += kFactorial[--left] * place_in(later, home_of[cell]);
  }
  return {placements_.zone(cells, blank), static_cast<uint16_t>(order)};
}

std::vector<int> PatternTable::way_home(Placement placement) const {
  const unsigned row_size = placements_.row_size;
  const auto bit_of = [&](Placement of) -> unsigned {
    return bits_[(of.zone * row_size + of.order) / 64] >> of.order % 64 & 1;
  };
  // Colour the cells like a chessboard. Each move takes one tile to the other
  // colour, so the tiles' colours tell whether the distance is odd.
  const int odd =
      place_in((placements_.zones[placement.zone].cells ^ homes_) & 0xA5A5,
               kMaxCells) %
      2;
  unsigned nearer = 2 * bit_of(placement) + odd - 1;  // distance - 1, modulo 4
  std::vector<int> borders;
  borders.reserve(32);
  for (uint32_t rest = placements_.zones[placement.zone].borders; rest != 0;) {
    const int border = __builtin_ctz(rest);
    const auto [zone, reordering] =
        placements_.crossings[placement.zone * kBorders + border];
    const Placement next = {
        zone, placements_.reorderings[reordering * row_size + placement.order]};
    rest &= rest - 1;
    if (bit_of(next) != nearer / 2 % 2) continue;
    borders.push_back(border);
    placement = next;
    rest = placements_.zones[zone].borders & ~(1U << border);
    --nearer;
  }
  return borders;
}

}  // namespace puzzle8
