// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "kenken/formats.h"
#include "kenken/gac/tables.h"
#include "kenken/solve.h"
#include "kenken/tools/check.h"
#include "kenken/tools/generate.h"
#include "kenken/tools/watcher.h"
#include "tests/kenken/random_cages.h"
#include "tests/support/cages.h"
#include "tests/support/expect.h"

namespace tests::caged {

using kenken::Inference;
using kenken::Puzzle;
using Square = std::vector<int>;

std::vector<Square> all_latin_squares(int size) {
  std::vector<Square> squares = {{}};
  for (int rows = 0; rows < size; ++rows) {
    std::vector<Square> longer;
    Square row(size);
    std::iota(row.begin(), row.end(), 1);
    do {
      for (Square square : squares) {
        bool fits = true;
        for (size_t i = 0; i < square.size(); ++i)
          fits &= square[i] != row[i % size];
        if (!fits) continue;
        square.insert(square.end(), row.begin(), row.end());
        longer.push_back(square);
      }
    } while (std::next_permutation(row.begin(), row.end()));
    squares = longer;
  }
  return squares;
}

bool is_connected(const Cage& cage, int size) {
  std::set<int> reached = {cage.cells[0]};
  for (size_t round = 0; round < cage.cells.size(); ++round) {
    for (const int cell : cage.cells) {
      if (reached.count(cell - size) + reached.count(cell + size) > 0 ||
          (cell % size > 0 && reached.count(cell - 1) > 0) ||
          (cell % size < size - 1 && reached.count(cell + 1) > 0)) {
        reached.insert(cell);
      }
    }
  }
  return reached.size() == cage.cells.size();
}

TEST_SUITE("kenken") {
  TEST_CASE(
      "both inferences and the checker agree with all Latin squares up to "
      "4x4") {
    common::Random random(1);
    std::set<int64_t> counts;
    for (int size = 1; size <= 4; ++size) {
      const std::vector<Square> squares = all_latin_squares(size);
      REQUIRE_EQ(squares.size(), std::vector<size_t>{1, 2, 12, 576}[size - 1]);
      for (int trial = 0; trial < 300 * size; ++trial) {
        std::vector<Cage> cages =
            random_cages(size, 2 + trial % 15, trial % 2 == 0, &random);
        if (trial % 7 < 2) cages[0].target += random.below(5) - 2;
        const Puzzle puzzle(cages);
        INFO(kenken::write_puzzle(puzzle));
        int64_t count = 0;
        for (const Square& square : squares) {
          const bool right = solves(cages, square);
          count += right;
          if (trial % 10 > 0) continue;
          REQUIRE_EQ(
              !kenken::check_digits(puzzle, {square.begin(), square.end()}),
              right);
        }
        counts.insert(count);
        for (const Inference inference :
             {Inference::kForward, Inference::kGac}) {
          const kenken::Found found = kenken::solve(puzzle, inference, 1000);
          REQUIRE_EQ(found.count, count);
          REQUIRE_EQ((found.first && solves(cages, *found.first)), (count > 0));
        }
      }
    }
    CHECK_EQ(counts.count(0) + counts.count(1) + counts.count(576), 3);
  }

  TEST_CASE("arc consistency counts as forward checking does on 5x5 and 6x6") {
    common::Random random(2);
    for (int trial = 0; trial < 300; ++trial) {
      const int size = trial < 200 ? 5 : 6;
      std::vector<Cage> cages =
          random_cages(size, size == 5 ? 3 + trial % 6 : 4,
                       size == 5 && trial % 4 == 0, &random);
      if (trial % 5 == 0) ++cages.back().target;
      const Puzzle puzzle(cages);
      INFO(kenken::write_puzzle(puzzle));
      REQUIRE_EQ(kenken::solve(puzzle, Inference::kGac, 50).count,
                 kenken::solve(puzzle, Inference::kForward, 50).count);
    }
  }

  TEST_CASE("with large cages too, on all Latin squares of 5x5 [long]") {
    const std::vector<Square> squares = all_latin_squares(5);
    common::Random random(6);
    std::set<bool> solvable;
    for (int trial = 0; trial < 24; ++trial) {
      std::vector<Cage> cages =
          random_cages(5, 6 + trial % 9, trial % 2 == 0, &random);
      if (trial % 3 == 0) ++cages.back().target;
      const Puzzle puzzle(cages);
      const int64_t count = std::count_if(
          squares.begin(), squares.end(),
          [&](const Square& square) { return solves(cages, square); });
      INFO(kenken::write_puzzle(puzzle));
      REQUIRE_EQ(kenken::solve(puzzle, Inference::kGac, 1'000'000).count,
                 count);
      if (kenken::gac::Tables(puzzle).large_cage != nullptr)
        solvable.insert(count > 0);
    }
    CHECK_EQ(solvable.size(), 2);
  }

  TEST_CASE(
      "9x9 puzzles of large cages are answered within the default limit") {
    common::Random random(7);
    for (int trial = 0; trial < 20; ++trial) {
      const std::vector<Cage> cages =
          large_cages(trial % 2 == 0 ? 100 : 30, &random);
      const Puzzle puzzle(cages);
      CHECK(solves(cages, kenken::Watcher(puzzle, {})
                              .watch(Inference::kGac, 1)
                              .first.value_or(Square())));
    }
    expect("kenken \"$ROOT/tests/cases/kenken/scattered-impossible.txt\"",
           "None\n", 1);
    const Result unique = run(
        "kenken \"$ROOT/tests/cases/kenken/large-cages-unique.txt\" --explain");
    CHECK(common::starts_with(unique.out, "[8,5,7,3,9,6,4,1,2,"));
    CHECK(contains(unique.err, ": try "));
  }

  TEST_CASE("the default limit is on work") {
    const Puzzle puzzle({{6, Op::kAdd, {0, 1, 2, 3}}});
    for (const Inference inference : {Inference::kForward, Inference::kGac}) {
      kenken::Watcher spent(puzzle, {});
      spent.work = int64_t{1} << 40;
      CHECK_THROWS_AS(spent.watch(inference, 1), common::LimitReached);
      kenken::Watcher fresh(puzzle, {});
      CHECK_EQ(fresh.watch(inference, 9).count, 2);
      CHECK_GT(fresh.work, 0);
    }
  }

  TEST_CASE("large cages are solved") {
    common::Random random(3);
    const auto square = common::random_latin_square(9, 1, &random);
    for (const Op op : {Op::kAdd, Op::kMultiply, Op::kSubtract}) {
      for (const bool blocks : {false, true}) {
        std::vector<Cage> cages(9, {0, op, {}});
        for (int cell = 0; cell < 81; ++cell) {
          cages[blocks ? cell / 27 * 3 + cell % 9 / 3 : cell / 9]
              .cells.push_back(cell);
        }
        for (Cage& cage : cages) aim(&cage, square, &random);
        CHECK(solves(cages, kenken::kksolve(cages).value_or(Square())));
      }
    }
    Cage all{405, Op::kAdd, std::vector<int>(81)};
    std::iota(all.cells.begin(), all.cells.end(), 0);
    CHECK(solves({all}, kenken::kksolve({all}).value_or(Square())));
    CHECK_FALSE(kenken::kksolve({{404, Op::kAdd, all.cells}}));
  }

  TEST_CASE("no target overflows") {
    for (const int size : {2, 9}) {
      std::vector<int> cells(size * size);
      std::iota(cells.begin(), cells.end(), 0);
      for (const Op op :
           {Op::kAdd, Op::kSubtract, Op::kMultiply, Op::kDivide}) {
        for (const int64_t target :
             {INT64_MIN, int64_t{-1000}, int64_t{1} << 62, INT64_MAX,
              (int64_t{1} << 32) + 4}) {
          CHECK_FALSE(kenken::kksolve({{target, op, cells}}));
          CHECK_EQ(
              kenken::solve(Puzzle({{target, op, cells}}), Inference::kGac, 1)
                  .count,
              0);
        }
      }
    }
  }

  TEST_CASE("kksolve() refuses invalid puzzles") {
    for (const std::vector<Cage>& cages : std::vector<std::vector<Cage>>{
             {},
             {{6, Op::kAdd, {0, 1, 2}}},
             {{6, Op::kAdd, {0, 1, 2, 3, 3}}},
             {{6, Op::kAdd, {0, 1, 2, 3, -1}}},
             {{6, static_cast<Op>('%'), {0, 1, 2, 3}}},
             {{6, Op::kNone, {0, 1, 2, 3}}},
             {{1, Op::kAdd, {0}}},
             {{1, Op::kNone, {0}}, {1, Op::kAdd, {}}}}) {
      CHECK_THROWS_AS(kenken::kksolve(cages), std::invalid_argument);
    }
  }

  TEST_CASE(
      "generated puzzles have one solution, connected cages and every "
      "operation") {
    common::Random random(4);
    for (int size = 1; size <= 9; ++size) {
      std::set<Op> ops;
      for (int trial = 0; trial < 20; ++trial) {
        const Puzzle puzzle = kenken::generate(size, &random);
        const kenken::Found found = kenken::solve(
            puzzle, size <= 6 ? Inference::kForward : Inference::kGac, 2);
        REQUIRE_EQ(found.count, 1);
        CHECK(solves(puzzle.cages(), *found.first));
        for (const Cage& cage : puzzle.cages()) {
          CHECK(is_connected(cage, size));
          ops.insert(cage.op);
        }
      }
      if (size >= 4) CHECK_EQ(ops.size(), 5);
    }
  }
}

}  // namespace tests::caged
