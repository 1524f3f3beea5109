// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "sudoku/bulk/engine.h"
#include "sudoku/solve.h"
#include "sudoku/tools/check.h"
#include "sudoku/tools/generate.h"
#include "tests/sudoku/puzzles.h"
#include "tests/support/expect.h"
#include "tests/support/grids.h"

namespace tests::grids {

using sudoku::Method;

// The fixed point of the two rules, on sets of characters. Empty on a
// contradiction.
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

TEST_SUITE("sudoku") {
  TEST_CASE(
      "the cells that each method leaves open in the handout's six grids") {
    const std::string manual = file_text("sudoku/README.md");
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
      CHECK(contains(
          manual, cat('`', row.name, "` | ", 81 - sudoku::count_unknown(clues),
                      " | ", row.after_ac3, " | ", row.after_hidden, " | ",
                      solution.substr(0, 9), " |")));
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
      REQUIRE_EQ(result_of(clues, Method::kAc3), deduce(text_of(clues), false));
      REQUIRE_EQ(result_of(clues, Method::kHidden),
                 deduce(text_of(clues), true));
    }
  }

  TEST_CASE("search and both bulk steps agree with plain backtracking") {
    common::Random random(2);
    std::vector<sudoku::bulk::Task> tasks;
    for (int trial = 0; trial < 1000; ++trial) {
      tasks.push_back(
          {random_puzzle(26 + trial % 25, trial % 3 == 0, &random)});
    }
    for (int trial = 0; trial < 50; ++trial)
      tasks.push_back(
          {sudoku::Generator(Method::kSearch, &random).next().clues});
    auto counted = tasks;
    auto solved = tasks;
    auto portably_counted = tasks;
    auto portably_solved = tasks;
    sudoku::bulk::solve_all(&counted, 20);
    sudoku::bulk::solve_all(&solved, 1);
    sudoku::bulk::solve_all(&portably_counted, 20,
                            sudoku::bulk::portable_step());
    sudoku::bulk::solve_all(&portably_solved, 1, sudoku::bulk::portable_step());
    std::set<int> counts;
    for (size_t i = 0; i < tasks.size(); ++i) {
      const std::string clues = text_of(tasks[i].grid);
      INFO(clues);
      const int count = count_solutions(clues, 20);
      counts.insert(count);
      REQUIRE_EQ(counted[i].solutions, count);
      REQUIRE_EQ(portably_counted[i].solutions, count);
      REQUIRE_EQ(solved[i].solutions, std::min(count, 1));
      REQUIRE_EQ(completes(clues, result_of(tasks[i].grid, Method::kSearch)),
                 (count > 0));
      if (count == 0) continue;
      REQUIRE(completes(clues, text_of(solved[i].grid)));
      REQUIRE_EQ(text_of(portably_solved[i].grid), text_of(solved[i].grid));
    }
    CHECK_EQ(counts.count(0) + counts.count(1) + counts.count(20), 3);
  }

  TEST_CASE("sparse and unsolvable grids need few nodes") {
    common::Random random(3);
    const std::string unsolvable =
        text_of(grid_of(file_text("tests/cases/sudoku/sparse-unsolvable.txt")));
    int64_t bulk_nodes = 0;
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
      std::vector<sudoku::bulk::Task> tasks = {{clues}};
      sudoku::bulk::solve_all(&tasks, 1);
      CHECK_EQ(tasks[0].solutions, trial % 2);
      if (trial % 2 == 0) bulk_nodes += tasks[0].nodes;
    }
    CHECK_LT(bulk_nodes, 100 * 200);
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
