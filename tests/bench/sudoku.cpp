// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

#include "common/text/strings.h"
#include "sudoku/solve.h"
#include "tests/bench/race.h"
#include "tests/bench/suites.h"
#include "tests/support/grids.h"

namespace bench {
namespace {

// Repeating a small set would train the branch predictor, so it is enlarged by
// random symmetries, until one thread needs half a second.
void race_enlarged(ProblemSet set) {
  std::vector<std::string> originals;
  for (const std::string& line : set.problems) {
    if (line.size() >= 81) originals.push_back(line.substr(0, 81));
  }
  if (originals.empty()) throw std::runtime_error(set.name + " has no grids");
  common::Random random(1);
  const tests::Sandbox box;
  set.problems.clear();
  for (size_t count = originals.size();; count *= 2) {
    while (set.problems.size() < count) {
      set.problems.push_back(tests::random_symmetry(
          originals[set.problems.size() % originals.size()], &random));
    }
    box.write("sample", common::join(set.problems, "\n"));
    if (box.run("sudoku --jobs 1 --batch sample").seconds > 0.5) break;
  }

  race("sudoku", set, [&](size_t i, std::string_view answer) {
    if (answer != "no solution possible")
      return tests::completes(set.problems[i], answer);
    // The textbook solver judges that, as plain backtracking could take hours.
    sudoku::Grid clues{};
    for (int cell = 0; cell < 81; ++cell) {
      clues[cell] = std::max(set.problems[i][cell] - '0', 0);
    }
    return !sudoku::solve(clues);
  });
}

}  // namespace

void bench_sudoku(const Files& files) {
  print_race_heading();
  for (const std::string& file : files) race_enlarged(read_set(file));
  if (!files.empty()) return;
  for (const std::string needs : {"ac3", "search"}) {
    race_enlarged(generate_set("needs " + needs,
                               "sudoku --generate 300 --needs " + needs));
  }
  race_enlarged(generate_set(
      "impossible",
      "tr -d '\\r\\n' <\"$ROOT/tests/cases/sudoku/sparse-unsolvable.txt\""));
  std::printf(
      "\n--generate 2000: %.3f s\n",
      best_run(tests::Sandbox(), "exec sudoku --generate 2000").seconds);
}

}  // namespace bench
