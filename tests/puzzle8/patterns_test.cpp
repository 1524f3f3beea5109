// Copyright 2026 The ai-course-solvers contributors.
// The pattern search turns to its tables of seven tiles only on boards that are
// far too hard for plain IDA*. So this file has a simple solver of its own.
#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "puzzle8/patterns/partition.h"
#include "puzzle8/patterns/search.h"
#include "tests/support/expect.h"
#include "tests/support/tiles.h"

namespace tests::seven_tiles {

// Up, left, right and down, which is the order that the solver uses.
std::vector<int> neighbours(int cell) {
  std::vector<int> cells;
  if (cell >= 4) cells.push_back(cell - 4);
  if (cell % 4 > 0) cells.push_back(cell - 1);
  if (cell % 4 < 3) cells.push_back(cell + 1);
  if (cell < 12) cells.push_back(cell + 4);
  return cells;
}

// One round of IDA* for the goal 0, 1, ..., 15, with three pattern databases
// that ignore the blank. A key has four bits for the cell of each tile in a
// group.
class Oracle {
 public:
  Oracle() {
    for (int cell = 0; cell < 16; ++cell) next_to_[cell] = neighbours(cell);
    const Tiles groups[] = {
        {1, 4, 5, 8, 9, 12}, {2, 3, 6, 7, 10, 11}, {13, 14, 15}};
    for (int group = 0; group < 3; ++group) {
      int goal = 0;
      int shift = 0;
      for (const int tile : groups[group]) {
        group_[tile] = group;
        shift_[tile] = shift;
        goal |= tile << shift;
        shift += 4;
      }
      moves_[group] = distances(goal, shift);
    }
  }

  // The first path of this length in the order of neighbours(), or an empty
  // one.
  std::vector<int> first_path(const Tiles& tiles, int length) {
    tiles_ = tiles;
    keys_ = mirror_keys_ = {};
    int blank = 0;
    for (int cell = 0; cell < 16; ++cell) {
      if (tiles[cell] == 0) blank = cell;
      if (tiles[cell] != 0) slide(tiles[cell], 0, cell);
    }
    path_.clear();
    search(blank, -1, length);
    return {path_.rbegin(), path_.rend()};
  }

 private:
  using Keys = std::array<int, 3>;

  // Breadth-first search from the goal, for keys of this many bits.
  std::vector<uint8_t> distances(int goal, int bits) const {
    std::vector<uint8_t> moves(1 << bits, UINT8_MAX);
    std::vector<int> queue = {goal};
    moves[goal] = 0;
    for (size_t i = 0; i < queue.size(); ++i) {
      const int key = queue[i];
      int filled = 0;
      for (int at = 0; at < bits; at += 4) filled |= 1 << (key >> at & 15);
      for (int at = 0; at < bits; at += 4) {
        const int from = key >> at & 15;
        for (const int to : next_to_[from]) {
          const int next = key ^ (from ^ to) << at;
          if ((filled >> to & 1) != 0 || moves[next] != UINT8_MAX) continue;
          moves[next] = moves[key] + 1;
          queue.push_back(next);
        }
      }
    }
    return moves;
  }

  // A board is as far from the goal as its mirror image in the diagonal is.
  static int mirror(int cell) { return cell % 4 * 4 + cell / 4; }

  void slide(int tile, int from, int to) {
    keys_[group_[tile]] ^= (from ^ to) << shift_[tile];
    mirror_keys_[group_[mirror(tile)]] ^= mirror(from ^ to)
                                          << shift_[mirror(tile)];
  }

  int estimate(const Keys& keys) const {
    return moves_[0][keys[0]] + moves_[1][keys[1]] + moves_[2][keys[2]];
  }

  bool search(int blank, int before, int left) {
    if (estimate(keys_) > left || estimate(mirror_keys_) > left) return false;
    if (left == 0) return true;
    for (const int cell : next_to_[blank]) {
      if (cell == before) continue;
      slide(tiles_[cell], cell, blank);
      std::swap(tiles_[cell], tiles_[blank]);
      if (search(cell, blank, left - 1)) {
        path_.push_back(cell);
        return true;
      }
      std::swap(tiles_[cell], tiles_[blank]);
      slide(tiles_[cell], blank, cell);
    }
    return false;
  }

  std::array<std::vector<int>, 16> next_to_;
  std::array<int, 16> group_{};
  std::array<int, 16> shift_{};
  std::array<std::vector<uint8_t>, 3> moves_;
  Tiles tiles_;
  Keys keys_{};
  Keys mirror_keys_{};
  std::vector<int> path_;  // backwards
};

TEST_SUITE("puzzle8") {
  TEST_CASE("a round on tables of seven tiles finds the first path [long]") {
    // Very few random boards are as hard as this one.
    common::Random random(1968);
    const Tiles goal = tiles_in_order(16);
    const Tiles tiles = scramble(goal, 1000, &random);

    // This follows the solver's choice of tables, round by round.
    auto size = puzzle8::TableSize::kFour;
    int64_t nodes = 0;
    const puzzle8::Moves path = puzzle8::pattern_search(
        puzzle8::Board({tiles.begin(), tiles.end()}),
        puzzle8::Board::in_order(4),
        {[&](int /*bound*/) {
           size = puzzle8::size_for_board(size, std::exchange(nodes, 0));
         },
         [&](int children) { nodes += children; }});
    REQUIRE((size == puzzle8::TableSize::kSeven));
    CHECK_EQ(path.size(), 62);
    CHECK((replay(tiles, path) == goal));
    CHECK((path == Oracle().first_path(tiles, 62)));
  }
}

}  // namespace tests::seven_tiles
