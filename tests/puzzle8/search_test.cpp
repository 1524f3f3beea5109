// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/patterns/search.h"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>
#include <vector>

#include "puzzle8/patterns/partition.h"
#include "puzzle8/solve.h"
#include "puzzle8/tools/check.h"
#include "puzzle8/tools/generate.h"
#include "tests/support/expect.h"
#include "tests/support/tiles.h"

namespace tests::sliding {

using puzzle8::Board;
using puzzle8::HeuristicName;

Board board_of(const Tiles& tiles) {
  return Board({tiles.begin(), tiles.end()});
}

const std::map<Tiles, int>& depths() {
  static const std::map<Tiles, int> all = distances_from(tiles_in_order(9));
  return all;
}

// The length of the path that solve() finds, after replaying it; -1 for None.
int solved_length(const Tiles& initial, const Tiles& goal, const char* hname) {
  const auto moves = puzzle8::solve(initial, goal, hname);
  if (!moves) return -1;
  REQUIRE((replay(initial, *moves) == goal));
  return moves->size();
}

TEST_SUITE("puzzle8") {
  TEST_CASE("both heuristics are admissible on all 181,440 boards") {
    REQUIRE_EQ(depths().size(), 181440);
    const Board goal = Board::in_order(3);
    const puzzle8::Heuristic tiles_out(HeuristicName::kTilesOut, goal);
    const puzzle8::Heuristic city_block(HeuristicName::kCityBlock, goal);
    for (const auto& [tiles, depth] : depths()) {
      REQUIRE_LE(tiles_out(board_of(tiles)), city_block(board_of(tiles)));
      REQUIRE_LE(city_block(board_of(tiles)), depth);
    }
    const Board textbook = board_of({7, 2, 4, 5, 0, 6, 8, 3, 1});
    CHECK_EQ(tiles_out(textbook), 8);
    CHECK_EQ(city_block(textbook), 18);
  }

  TEST_CASE("exactly those boards are reachable") {
    Tiles tiles = tiles_in_order(9);
    do {
      REQUIRE_EQ(puzzle8::is_reachable(board_of(tiles), Board::in_order(3)),
                 (depths().count(tiles) == 1));
    } while (std::next_permutation(tiles.begin(), tiles.end()));
  }

  TEST_CASE("paths are shortest, for any goal") {
    common::Random random(1);
    for (const Tiles& goal :
         {tiles_in_order(9), Tiles{1, 2, 3, 8, 0, 4, 7, 6, 5},
          Tiles{8, 6, 7, 2, 5, 4, 3, 0, 1}}) {
      const std::map<Tiles, int> distances = distances_from(goal);
      for (int trial = 0; trial < 200; ++trial) {
        Tiles tiles = goal;
        random.shuffle(&tiles);
        const int length =
            distances.count(tiles) == 1 ? distances.at(tiles) : -1;
        CHECK_EQ(solved_length(tiles, goal, "cityblock"), length);
        CHECK_EQ(solved_length(tiles, goal, "patterns"), length);
        if (trial < 12)
          CHECK_EQ(solved_length(tiles, goal, "tilesout"), length);
      }
    }
  }

  TEST_CASE("the table of nine tiles has every board's distance") {
    for (const auto& [tiles, depth] : depths())
      REQUIRE_EQ(solved_length(tiles, tiles_in_order(9), "patterns"), depth);
  }

  TEST_CASE("the two hardest boards take 31 moves") {
    int hardest = 0;
    for (const auto& [tiles, depth] : depths()) {
      if (depth < 31) continue;
      ++hardest;
      CHECK_EQ(solved_length(tiles, tiles_in_order(9), "cityblock"), 31);
      CHECK_EQ(solved_length(tiles, tiles_in_order(9), "tilesout"), 31);
    }
    CHECK_EQ(hardest, 2);
  }

  TEST_CASE("solve() refuses bad arguments") {
    const Tiles goal = tiles_in_order(9);
    CHECK_THROWS_AS(puzzle8::solve(goal, goal, "euclid"),
                    std::invalid_argument);
    CHECK_THROWS_AS(puzzle8::solve({0, 1, 2}, goal, "tilesout"),
                    std::invalid_argument);
    CHECK_THROWS_AS(puzzle8::solve(Tiles(9, 1), goal, "tilesout"),
                    std::invalid_argument);
    CHECK_THROWS_AS(puzzle8::solve(tiles_in_order(16), goal, "cityblock"),
                    std::invalid_argument);
  }

  TEST_CASE("the checker passes every shortest path and no other walk") {
    const Tiles start = {1, 2, 5, 4, 8, 7, 3, 6, 0};
    const int fewest = depths().at(start);
    std::vector<std::vector<int>> walks = {{}};
    common::Once<size_t> shortest([&] { return fewest; });
    int passed = 0;
    for (size_t i = 0; i < walks.size(); ++i) {
      const std::vector<int> walk = walks[i];
      const std::optional<Tiles> end = replay(start, walk);
      const bool right =
          end == tiles_in_order(9) && static_cast<int>(walk.size()) == fewest;
      passed += right;
      REQUIRE_EQ(
          !puzzle8::check_path(board_of(start), Board::in_order(3), &shortest,
                               common::Numbers(walk.begin(), walk.end())),
          right);
      if (!end ||
          static_cast<int>(walk.size()) + depths().at(*end) > fewest + 2)
        continue;
      for (int move = -1; move <= 9; ++move)
        walks.emplace_back(walk).push_back(move);
    }
    CHECK_GE(passed, 1);
  }

  TEST_CASE("generated boards are distinct and have the depth asked for") {
    common::Random random(1);
    for (const int depth : {8, 17, 30}) {
      std::map<Tiles, int> seen;
      for (const Board& board : puzzle8::generate(100, depth, &random)) {
        Tiles tiles(9);
        for (int cell = 0; cell < 9; ++cell) tiles[cell] = board.at(cell);
        CHECK_EQ(depths().at(tiles), depth);
        ++seen[tiles];
      }
      CHECK_EQ(seen.size(), 100);
    }
  }

  TEST_CASE(
      "pattern search finds the path of plain IDA*, wherever the blank "
      "belongs") {
    common::Random random(2);
    for (int blank = 0; blank < 16; ++blank) {
      Tiles goal = tiles_in_order(16);
      random.shuffle(&goal);
      std::swap(*std::find(goal.begin(), goal.end(), 0), goal[blank]);
      for (const int steps : {0, 1, 2, 9, 20, 27, 32}) {
        Tiles tiles = scramble(goal, steps, &random);
        REQUIRE((puzzle8::solve(tiles, goal, "patterns") ==
                 puzzle8::solve(tiles, goal, "cityblock")));
        CHECK_LE(solved_length(tiles, goal, "patterns"), steps);
        for (int& tile : tiles) tile = tile == 1 ? 2 : tile == 2 ? 1 : tile;
        CHECK_EQ(solved_length(tiles, goal, "patterns"), -1);
      }
    }
  }

  TEST_CASE("so it does with the tables for a small and a large batch") {
    common::Random random(3);
    for (const int blank : {0, 6}) {
      Tiles goal = tiles_in_order(16);
      std::swap(goal[0], goal[blank]);
      const puzzle8::Heuristic city_block(HeuristicName::kCityBlock,
                                          board_of(goal));
      // A board that is far, but quick for plain IDA*: every step leads away.
      Tiles tiles = goal;
      for (int tries = 0; city_block(board_of(tiles)) < 47; ++tries) {
        if (tries % 500 == 0) tiles = goal;
        const Tiles next = scramble(tiles, 1, &random);
        if (city_block(board_of(next)) > city_block(board_of(tiles)))
          tiles = next;
      }
      tiles = scramble(tiles, 3, &random);
      CHECK_GT(solved_length(tiles, goal, "patterns"), 44);
      const auto plain = puzzle8::solve(tiles, goal, "cityblock");
      for (const int boards : {3, 100}) {
        CHECK((puzzle8::pattern_search(board_of(tiles), board_of(goal),
                                       {[](int) {}, [](int) {}},
                                       boards) == plain));
      }
    }
  }

  TEST_CASE("larger tables are built only for more work") {
    using puzzle8::TableSize;
    CHECK((puzzle8::size_for_batch(1) == TableSize::kFour));
    CHECK((puzzle8::size_for_batch(3) == TableSize::kFive));
    CHECK((puzzle8::size_for_batch(100) == TableSize::kSix));
    std::vector<TableSize> sizes = {TableSize::kFour};
    for (int64_t nodes = 1; nodes < 1'000'000'000; nodes *= 2) {
      const TableSize size = puzzle8::size_for_board(sizes.back(), nodes);
      if (size != sizes.back()) sizes.push_back(size);
    }
    CHECK((sizes == std::vector{TableSize::kFour, TableSize::kFive,
                                TableSize::kSix, TableSize::kSeven}));
    CHECK((puzzle8::size_for_board(TableSize::kSix, 0) == TableSize::kSix));
  }

  TEST_CASE(
      "tables of every size lie between the city blocks and the true "
      "distance [long]") {
    common::Random random(4);
    const Tiles goal = tiles_in_order(16);
    for (int trial = 0; trial < 300; ++trial) {
      const Tiles tiles = scramble(goal, trial % 30, &random);
      const int fewest = solved_length(tiles, goal, "cityblock");
      const int at_least = puzzle8::Heuristic(HeuristicName::kCityBlock,
                                              board_of(goal))(board_of(tiles));
      int estimate = 0;
      for (const auto& [homes, table, view] :
           partition(0, static_cast<puzzle8::TableSize>(trial / 75),
                     trial % 2 == 1)) {
        puzzle8::Homes viewed{};
        for (int cell = 0; cell < 16; ++cell)
          viewed[view[cell]] = view[tiles[cell]];
        estimate += table
                        ->way_home(table->placement(
                            viewed, view[board_of(tiles).blank()]))
                        .size();
      }
      REQUIRE_LE(at_least, estimate);
      REQUIRE_LE(estimate, fewest);
      REQUIRE_EQ(estimate % 2, fewest % 2);
    }
  }
}

}  // namespace tests::sliding
