// Copyright 2026 The ai-course-solvers contributors.
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/strings.h"
#include "sudoku/solve.h"
#include "tests/bench/race.h"
#include "tests/bench/suites.h"
#include "tests/sudoku/puzzles.h"
#include "tests/support/grids.h"

namespace bench {
namespace {

using sudoku::Grid;

constexpr double kLeastSeconds = 0.1;
// So many grids are drawn for a class that its rare, slow ones occur too.
constexpr int kDraws = 20000;

// Repeating a small set would train the processor's branch predictor. So the
// set is enlarged by random symmetries, until it takes one thread
// kLeastSeconds.
void race_enlarged(const std::string& name, const std::vector<Grid>& grids) {
  if (grids.empty()) throw std::runtime_error(name + " has no grids");
  common::Random random(1);
  const tests::Sandbox box;
  ProblemSet set{name, {}};
  for (size_t count = grids.size();; count *= 2) {
    while (set.problems.size() < count) {
      const Grid& grid = grids[set.problems.size() % grids.size()];
      set.problems.push_back(
          tests::random_symmetry(tests::grids::text_of(grid), &random));
    }
    box.write("sample", common::join(set.problems, "\n"));
    const std::string command = "exec sudoku --jobs 1 --batch sample";
    if (timed_run(box, command).seconds > kLeastSeconds) break;
  }

  // The textbook search judges a claim that there is no solution, because plain
  // backtracking could take hours. Its verdict holds for every symmetry.
  std::vector<bool> is_refuted(grids.size());
  race("sudoku", set, [&](size_t i, std::string_view answer) -> bool {
    if (answer != common::kNoSolutionPossible)
      return tests::completes(set.problems[i], answer);
    i %= grids.size();
    if (!is_refuted[i]) is_refuted[i] = !sudoku::solve(grids[i]);
    return is_refuted[i];
  });
}

std::vector<Grid> grids_of(const ProblemSet& set) {
  std::vector<Grid> grids;
  for (const std::string& line : set.problems) {
    if (line.size() >= 81) grids.push_back(sudoku::read_batch_problem(line));
  }
  return grids;
}

// Draws a class of grids, and times the solvable and the impossible ones apart.
void race_class(const std::string& name, const std::function<Grid()>& draw) {
  std::vector<Grid> solvable;
  std::vector<Grid> impossible;
  for (int i = 0; i < kDraws; ++i) {
    const Grid grid = draw();
    (sudoku::solve(grid) ? solvable : impossible).push_back(grid);
  }
  if (!solvable.empty()) race_enlarged(name + ", solvable", solvable);
  if (!impossible.empty()) race_enlarged(name + ", impossible", impossible);
}

void race_generated() {
  using tests::grids::with_changed_clue;
  using tests::grids::with_random_clues;
  const auto generate = [](const std::string& needs) {
    return grids_of(
        generate_set(needs, "sudoku --generate 300 --needs " + needs));
  };
  race_enlarged("needs ac3", generate("ac3"));
  const std::vector<Grid> proper = generate("search");
  race_enlarged("needs search", proper);
  common::Random random(1);
  race_class("search changed", [&] {
    return with_changed_clue(proper[random.below(proper.size())], &random);
  });
  const Grid norvig = tests::grids::norvigs_grid();
  for (const int clues : {17, 20, 24}) {
    race_class(common::cat("Norvig ", clues),
               [&] { return with_random_clues(norvig, clues, &random); });
  }
  race_class("Norvig changed",
             [&] { return with_changed_clue(norvig, &random); });
  for (const int clues : {3, 12, 17, 22, 27}) {
    race_class(common::cat("random ", clues),
               [&] { return with_random_clues({}, clues, &random); });
  }
  bench_sudoku_ways();
}

}  // namespace

void bench_sudoku(const Files& files) {
  print_race_heading();
  for (const std::string& file : files) {
    const ProblemSet set = read_set(file);
    race_enlarged(set.name, grids_of(set));
  }
  if (files.empty()) race_generated();
}

}  // namespace bench
