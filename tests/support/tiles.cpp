// Copyright 2026 The ai-course-solvers contributors.
#include "tests/support/tiles.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>
#include <queue>
#include <utility>
#include <vector>

namespace tests {
namespace {

int blank_of(const Tiles& tiles) {
  return std::find(tiles.begin(), tiles.end(), 0) - tiles.begin();
}

bool are_adjacent(int a, int b, int cells) {
  const int width = cells == 9 ? 3 : 4;
  return b >= 0 && b < cells &&
         std::abs(a / width - b / width) + std::abs(a % width - b % width) == 1;
}

}  // namespace

Tiles tiles_in_order(int count) {
  Tiles tiles(count);
  std::iota(tiles.begin(), tiles.end(), 0);
  return tiles;
}

std::optional<Tiles> replay(Tiles tiles, const std::vector<int>& moves) {
  for (const int move : moves) {
    const int blank = blank_of(tiles);
    if (!are_adjacent(blank, move, tiles.size())) return std::nullopt;
    std::swap(tiles[blank], tiles[move]);
  }
  return tiles;
}

Tiles scramble(Tiles tiles, int steps, common::Random* random) {
  for (int back = -1; steps > 0;) {
    const int blank = blank_of(tiles);
    const int move = random->below(tiles.size());
    if (move == back || !are_adjacent(blank, move, tiles.size())) continue;
    std::swap(tiles[blank], tiles[move]);
    back = blank;
    --steps;
  }
  return tiles;
}

std::map<Tiles, int> distances_from(const Tiles& goal) {
  std::map<Tiles, int> distances = {{goal, 0}};
  std::queue<std::pair<Tiles, int>> frontier;
  for (frontier.emplace(goal, 0); !frontier.empty(); frontier.pop()) {
    const auto& [tiles, distance] = frontier.front();
    const int blank = blank_of(tiles);
    for (const int move : {blank - 3, blank - 1, blank + 1, blank + 3}) {
      const std::optional<Tiles> next = replay(tiles, {move});
      if (next && distances.emplace(*next, distance + 1).second) {
        frontier.emplace(*next, distance + 1);
      }
    }
  }
  return distances;
}

}  // namespace tests
