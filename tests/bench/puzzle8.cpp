// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/numbers.h"
#include "common/read/lists.h"
#include "common/strings.h"
#include "tests/bench/race.h"
#include "tests/bench/suites.h"
#include "tests/support/tiles.h"

namespace bench {
namespace {

std::vector<int> numbers_in(std::string_view text) {
  const common::Numbers numbers = common::read_numbers(text, "a number");
  return {numbers.begin(), numbers.end()};
}

// An answer is a path or, from a peer, just its length. The length must be the
// one listed after the board, or the breadth-first distance of a 3x3 board, or
// else that of the first answer.
void race_tiles(const ProblemSet& set, const std::string& heuristic = "") {
  static const auto distances = tests::distances_from(tests::tiles_in_order(9));
  std::map<size_t, int> first_lengths;
  race("puzzle8 " + heuristic, set, [&](size_t i, std::string_view answer) {
    const std::vector<int> numbers = numbers_in(set.problems[i]);
    const size_t cells = numbers.size() < 16 ? 9 : 16;
    const tests::Tiles tiles(numbers.begin(), numbers.begin() + cells);
    int length = -1;
    if (answer.front() == '[') {
      if (tests::replay(tiles, numbers_in(answer)) !=
          tests::tiles_in_order(cells))
        return false;
      length = numbers_in(answer).size();
    } else if (answer != "None") {
      length = numbers_in(answer).at(0);
    }
    if (numbers.size() > cells) return length == numbers.back();
    if (cells == 9)
      return length == (distances.count(tiles) == 1 ? distances.at(tiles) : -1);
    return length == first_lengths.emplace(i, length).first->second;
  });
}

// Each of the first 50 boards gets a process of its own.
void race_singly(const ProblemSet& set) {
  const tests::Sandbox box;
  const char* peer = std::getenv("PEER");
  std::vector<double> seconds;
  std::vector<double> leads;
  for (size_t i = 0; i < std::min<size_t>(set.problems.size(), 50); ++i) {
    std::vector<int> tiles = numbers_in(set.problems[i]);
    if (tiles.size() < 16) return;
    tiles.resize(16);
    const tests::Result ours =
        best_run(box, "exec puzzle8 " + common::join(tiles, ","));
    if (ours.out != "None\n" &&
        tests::replay(tiles, numbers_in(ours.out)) != tests::tiles_in_order(16))
      throw std::runtime_error("a wrong path for " + set.problems[i]);
    seconds.push_back(ours.seconds);
    if (peer == nullptr) continue;
    box.write("one", set.problems[i] + '\n');
    const std::string command = common::cat("cd \"$ROOT\" && exec ", peer, ' ',
                                            tests::quoted(box.path("one")));
    leads.push_back(best_run(box, command).seconds / ours.seconds);
  }
  std::sort(seconds.begin(), seconds.end());
  std::sort(leads.begin(), leads.end());
  std::printf("  one to a process: median %.3f s, worst %.3f s",
              seconds[seconds.size() / 2], seconds.back());
  if (peer != nullptr) {
    std::printf("; peer/ours: median %.1fx, worst %.1fx",
                leads[leads.size() / 2], leads.front());
  }
  std::printf("\n");
}

// Beside the means in figure 3.26 of Russell and Norvig's fourth edition.
void compare_node_counts() {
  struct Row {
    int depth;
    int book[2];
  };
  std::printf("\nmean nodes of 100 boards\n%5s %10s %8s %10s %8s\n", "depth",
              "tilesout", "book", "cityblock", "book");
  for (const auto& [depth, book] : {Row{8, {48, 31}},
                                    {12, {279, 84}},
                                    {16, {1683, 364}},
                                    {20, {9905, 1318}},
                                    {24, {53039, 5733}},
                                    {28, {202565, 22055}}}) {
    std::printf("%5d", depth);
    for (const int i : {0, 1}) {
      const std::string stats =
          tests::run(common::cat("puzzle8 --generate 100 --depth ", depth,
                                 " | puzzle8 --stats --batch - ",
                                 i == 0 ? "tilesout" : "cityblock"))
              .err;
      std::printf(" %10.0f %8d", std::stod(stats.substr(stats.find(' '))) / 100,
                  book[i]);
    }
    std::printf("\n");
  }
}

}  // namespace

void bench_puzzle8(const Files& files) {
  print_race_heading();
  for (const std::string& file : files) {
    race_tiles(read_set(file));
    race_singly(read_set(file));
  }
  if (!files.empty()) return;
  ProblemSet small = generate_set("3x3, random", "puzzle8 --generate 10000");
  race_tiles(small);
  small.name += ", patterns";
  race_tiles(small, "patterns");
  common::Random random(1);
  ProblemSet large{"4x4, random", {}};
  while (large.problems.size() < 500) {
    large.problems.push_back(common::join(
        tests::scramble(tests::tiles_in_order(16), 1001, &random), ","));
  }
  race_tiles(large);
  race_singly(large);
  // The goal turned half round, which leaves every tile far from home.
  race_tiles({"4x4, one long path", {"15,14,13,12,11,10,9,8,7,6,5,4,3,2,1,0"}});
  compare_node_counts();
}

}  // namespace bench
