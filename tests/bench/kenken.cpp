// Copyright 2026 The ai-course-solvers contributors.
#include <string>
#include <vector>

#include "common/strings.h"
#include "kenken/formats.h"
#include "kenken/solve.h"
#include "tests/bench/race.h"
#include "tests/bench/suites.h"
#include "tests/kenken/random_cages.h"
#include "tests/support/cages.h"

namespace bench {
namespace {

void race_kenken(const ProblemSet& set) {
  race("kenken", set, [&](size_t i, std::string_view answer) {
    const std::vector<kenken::Cage> cages =
        kenken::read_puzzle(set.problems[i]).cages();
    if (answer == "None") return !kenken::kksolve(cages);
    std::vector<int> digits;
    for (const char c : answer) {
      if (common::is_digit(c)) digits.push_back(c - '0');
    }
    return tests::solves(cages, digits);
  });
}

}  // namespace

void bench_kenken(const Files& files) {
  print_race_heading();
  for (const std::string& file : files) race_kenken(read_set(file));
  if (!files.empty()) return;
  for (const int size : {4, 6, 9}) {
    race_kenken(
        generate_set(common::cat(size, 'x', size),
                     common::cat("kenken --generate 2000 --size ", size)));
  }
  common::Random random(1);
  ProblemSet large{"9x9, large cages", {}};
  while (large.problems.size() < 100) {
    const int percent = large.problems.size() < 50 ? 30 : 100;
    large.problems.push_back(kenken::write_puzzle(
        kenken::Puzzle(tests::caged::large_cages(percent, &random))));
  }
  race_kenken(large);
}

}  // namespace bench
