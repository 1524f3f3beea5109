// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "sudoku/bulk/engine.h"
#include "sudoku/bulk/singles.h"
#include "sudoku/solve.h"
#include "sudoku/tools/check.h"
#include "sudoku/tools/generate.h"
#include "tests/sudoku/puzzles.h"
#include "tests/support/expect.h"
#include "tests/support/grids.h"

namespace tests::grids {

using sudoku::Method;
using Tasks = std::vector<sudoku::bulk::Task>;

// An oracle for the two methods that do not guess. It applies their rules until
// nothing changes. The result is empty if it finds a contradiction.
std::string deduce(const std::string& clues, bool hidden_singles) {
  std::vector<std::string> left;
  for (const char c : clues) left.push_back(c == '.' ? "123456789" : cat(c));
  for (std::vector<std::string> before; before != left;) {
    before = left;
    for (int unit = 0; unit < 27; ++unit) {
      for (char digit = '1'; digit <= '9'; ++digit) {
        std::vector<int> places;
        for (int i = 0, u = unit % 9; i < 9; ++i) {
          const int cell = unit < 9 ? 9 * u + i
                           : unit < 18
                               ? 9 * i + u
                               : (u / 3 * 3 + i / 3) * 9 + u % 3 * 3 + i % 3;
          if (contains(left[cell], cat(digit))) places.push_back(cell);
        }
        if (hidden_singles && places.empty()) return "";
        if (hidden_singles && places.size() == 1) left[places[0]] = digit;
        const auto holder =
            std::find_if(places.begin(), places.end(),
                         [&](int cell) { return left[cell].size() == 1; });
        for (const int cell : places) {
          if (holder == places.end() || cell == *holder) continue;
          if (left[cell].erase(left[cell].find(digit), 1).empty()) return "";
        }
      }
    }
  }
  std::string result;
  for (const std::string& digits : left)
    result += digits.size() == 1 ? digits[0] : '.';
  return result;
}

std::string result_of(const Grid& clues, Method method) {
  const std::optional<Grid> result = sudoku::solve(clues, method);
  return result ? text_of(*result) : "";
}

// Puzzles with no solution, with one, and with many.
Tasks mixed_tasks() {
  common::Random random(2);
  Tasks tasks;
  for (int trial = 0; trial < 1000; ++trial)
    tasks.push_back({random_puzzle(26 + trial % 25, trial % 3 == 0, &random)});
  sudoku::Generator generator(Method::kSearch, &random);
  for (int trial = 0; trial < 50; ++trial)
    tasks.push_back({generator.next().clues});
  return tasks;
}

// Grids of 0 to 30 random clues that do not clash, `each` for every count.
Tasks sparse_tasks(int each) {
  common::Random random(6);
  Tasks tasks;
  for (int trial = 0; trial < 31 * each; ++trial)
    tasks.push_back({with_random_clues({}, trial % 31, &random)});
  return tasks;
}

Tasks solved(Tasks tasks, int limit,
             const sudoku::bulk::Step* step = sudoku::bulk::fastest_step()) {
  sudoku::bulk::solve_all(&tasks, limit, step);
  return tasks;
}

// Plain backtracking can take hours on a sparse grid that has no solution, so
// the textbook search is the judge of those.
void check_sparse_tasks(int each) {
  const Tasks tasks = sparse_tasks(each);
  const Tasks results = solved(tasks, 1);
  int64_t impossible = 0;
  int64_t wasted_nodes = 0;
  for (size_t i = 0; i < tasks.size(); ++i) {
    INFO(text_of(tasks[i].grid));
    if (results[i].solutions == 1) {
      REQUIRE(completes(text_of(tasks[i].grid), text_of(results[i].grid)));
      continue;
    }
    REQUIRE_FALSE(sudoku::solve(tasks[i].grid));
    ++impossible;
    wasted_nodes += results[i].nodes;
  }
  CHECK_GT(impossible, each);
  CHECK_LT(wasted_nodes, impossible / 10);
}

TEST_SUITE("sudoku") {
  TEST_CASE(
      "the cells that each method leaves open in the handout's six grids") {
    struct Row {
      const char* name;
      int after_ac3;
      int after_hidden;
    };
    for (const Row& row : {Row{"easy.txt", 0, 0},
                           {"lower-right.txt", 44, 0},
                           {"third.txt", 44, 0},
                           {"fourth.txt", 46, 0},
                           {"harder.txt", 53, 0},
                           {"needs-search.txt", 39, 35}}) {
      const Grid clues = example(row.name);
      CHECK_EQ(sudoku::count_unknown(*sudoku::solve(clues, Method::kAc3)),
               row.after_ac3);
      CHECK_EQ(sudoku::count_unknown(*sudoku::solve(clues, Method::kHidden)),
               row.after_hidden);
      const std::string solution = result_of(clues, Method::kSearch);
      CHECK(completes(text_of(clues), solution));
      CHECK_EQ(count_solutions(text_of(clues), 2), 1);
    }
  }

  TEST_CASE("there are 810 binary constraints") {
    std::set<std::pair<int, int>> pairs;
    for (int cell = 0; cell < 81; ++cell) {
      for (const int peer : sudoku::kPeers[cell])
        pairs.emplace(std::min(cell, peer), std::max(cell, peer));
    }
    CHECK_EQ(pairs.size(), 810);
  }

  TEST_CASE(
      "ac3 and hidden reach the fixed point of their rules, and no further") {
    common::Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
      const Grid clues =
          random_puzzle(22 + trial % 25, trial % 3 == 0, &random);
      for (const Method method : {Method::kAc3, Method::kHidden}) {
        const std::string fixed_point =
            deduce(text_of(clues), method == Method::kHidden);
        REQUIRE_EQ(result_of(clues, method), fixed_point);
        Grid grid = clues;
        const bool is_consistent = sudoku::bulk::place_singles(method, &grid);
        REQUIRE_EQ(is_consistent ? text_of(grid) : "", fixed_point);
      }
    }
  }

  TEST_CASE("search and the bulk engine agree with plain backtracking") {
    const Tasks tasks = mixed_tasks();
    const Tasks counted = solved(tasks, 20);
    const Tasks results = solved(tasks, 1);
    std::set<int> counts;
    for (size_t i = 0; i < tasks.size(); ++i) {
      const std::string clues = text_of(tasks[i].grid);
      INFO(clues);
      const int count = count_solutions(clues, 20);
      counts.insert(count);
      REQUIRE_EQ(counted[i].solutions, count);
      REQUIRE_EQ(results[i].solutions, std::min(count, 1));
      REQUIRE_EQ(completes(clues, result_of(tasks[i].grid, Method::kSearch)),
                 (count > 0));
      REQUIRE_EQ(completes(clues, text_of(results[i].grid)), (count > 0));
    }
    CHECK_EQ(counts.count(0) + counts.count(1) + counts.count(20), 3);
  }

  TEST_CASE("the AVX2 step and the portable step make the same search" *
            doctest::skip(sudoku::bulk::avx2_step() == nullptr)) {
    for (const Tasks& tasks : {mixed_tasks(), sparse_tasks(20)}) {
      for (const int limit : {1, 20}) {
        const Tasks a = solved(tasks, limit, sudoku::bulk::avx2_step());
        const Tasks b = solved(tasks, limit, sudoku::bulk::portable_step());
        for (size_t i = 0; i < tasks.size(); ++i) {
          REQUIRE_EQ(text_of(a[i].grid), text_of(b[i].grid));
          REQUIRE_EQ(a[i].solutions, b[i].solutions);
          REQUIRE_EQ(a[i].nodes, b[i].nodes);
        }
      }
    }
  }

  TEST_CASE("a grid gets the same solution alone as it does among others") {
    const Tasks tasks = sparse_tasks(5);
    const Tasks together = solved(tasks, 1);
    for (size_t i = 0; i < tasks.size(); ++i) {
      REQUIRE_EQ(text_of(solved({tasks[i]}, 1)[0].grid),
                 text_of(together[i].grid));
    }
  }

  TEST_CASE("lanes that share one grid count all of its solutions") {
    common::Random random(7);
    for (int trial = 0; trial < 20; ++trial) {
      const Grid clues = random_puzzle(30, false, &random);
      REQUIRE_EQ(solved({{clues}}, 5000)[0].solutions,
                 count_solutions(text_of(clues), 5000));
    }
  }

  TEST_CASE("the textbook search needs few nodes on sparse grids") {
    common::Random random(3);
    const std::string unsolvable = text_of(norvigs_grid());
    for (int trial = 0; trial < 200; ++trial) {
      const Grid clues = trial % 2 == 0
                             ? grid_of(random_symmetry(unsolvable, &random))
                             : random_puzzle(trial / 20, false, &random);
      struct Counter : sudoku::NoObserver {
        void guess(int /*cell*/, int /*digit*/, common::DigitSet /*options*/) {
          ++nodes;
        }
        int nodes = 0;
      } counter;
      CHECK_EQ(sudoku::solve(clues, Method::kSearch, &counter).has_value(),
               (trial % 2 == 1));
      CHECK_LT(counter.nodes, 200);
    }
  }

  TEST_CASE("the bulk engine refutes Norvig's grid with any clues added") {
    common::Random random(8);
    const std::string unsolvable = text_of(norvigs_grid());
    Tasks tasks;
    for (int trial = 0; trial < 400; ++trial) {
      tasks.push_back(
          {with_random_clues(grid_of(random_symmetry(unsolvable, &random)),
                             17 + trial % 20, &random)});
    }
    for (const auto& result : solved(tasks, 1)) {
      REQUIRE_EQ(result.solutions, 0);
      REQUIRE_LE(result.nodes, 2);
    }
  }

  TEST_CASE(
      "the bulk engine is right about random clues, and rarely guesses in "
      "vain") {
    check_sparse_tasks(100);
  }

  TEST_CASE("the bulk engine is right about many random clues [long]") {
    check_sparse_tasks(5000);
  }

  // About one random grid in a million is like these two. They must take
  // thousands of nodes, or else they no longer reach the textbook search.
  TEST_CASE("the textbook search takes over when the bulk engine is lost") {
    const std::string impossible =
        ".6..7......3........2.....6...9..1....563....."
        "..1...9............1....432.......5";
    const std::string solvable =
        "..9.....7....3.6...........4.3...81.........."
        ".....9.......4..........1.32...8....";
    const Tasks tasks = {{grid_of(impossible)}, {grid_of(solvable)}};
    const Tasks results = solved(tasks, 1);
    CHECK_EQ(results[0].solutions, 0);
    CHECK(completes(solvable, text_of(results[1].grid)));
    for (const auto& result : results) {
      CHECK_GT(result.nodes, 1000);
      CHECK_LT(result.nodes, 3000);
    }
    const Tasks counted = solved(tasks, 50);
    CHECK_EQ(counted[0].solutions, 0);
    CHECK_EQ(counted[1].solutions, 50);
  }

  TEST_CASE(
      "a generated puzzle has one solution and needs exactly its method") {
    common::Random random(4);
    for (const Method needs :
         {Method::kAc3, Method::kHidden, Method::kSearch}) {
      for (int trial = 0; trial < 10; ++trial) {
        const std::string clues =
            text_of(sudoku::Generator(needs, &random).next().clues);
        CHECK_EQ(count_solutions(clues, 2), 1);
        CHECK_EQ(completes(clues, deduce(clues, false)),
                 (needs == Method::kAc3));
        CHECK_EQ(completes(clues, deduce(clues, true)),
                 (needs != Method::kSearch));
      }
    }
  }

  TEST_CASE("the checker passes any completion, and catches any changed cell") {
    common::Random random(5);
    sudoku::Checker empty({}, Method::kSearch,
                          [] { return sudoku::solve({}); });
    for (int trial = 0; trial < 50; ++trial)
      CHECK_FALSE(empty.check(random_puzzle(81, false, &random)));
    const Grid clues = example("harder.txt");
    const Grid solution = *sudoku::solve(clues);
    sudoku::Checker checker(clues, Method::kSearch, [&] { return solution; });
    for (int cell = 0; cell < 81; ++cell) {
      for (int digit = 0; digit <= 9; ++digit) {
        Grid answer = solution;
        answer[cell] = digit;
        REQUIRE_EQ(checker.check(answer).has_value(),
                   (digit != solution[cell]));
      }
    }
    CHECK(checker.check(std::nullopt));
    CHECK(checker.check(random_puzzle(81, false, &random)));
  }
}

}  // namespace tests::grids
