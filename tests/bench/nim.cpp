// Copyright 2026 The ai-course-solvers contributors.
#include <cstdio>
#include <stdexcept>
#include <string>

#include "common/strings.h"
#include "tests/bench/race.h"
#include "tests/bench/suites.h"

namespace bench {
namespace {

void time_tables(const tests::Sandbox& box) {
  std::printf("\n%-14s %10s %12s\n", "seconds", "nimsum", "alphabeta");
  for (const int most : {25, 50, 99}) {
    const std::string command = common::cat("exec nim --table ", most);
    const tests::Result rule = best_run(box, command);
    const tests::Result search = best_run(box, command + " --agent alphabeta");
    if (rule.out != search.out) throw std::runtime_error("the agents disagree");
    std::printf("--table %-6d %10.3f %12.3f\n", most, rule.seconds,
                search.seconds);
  }
}

}  // namespace

void bench_nim(const Files& files) {
  if (!files.empty()) throw std::runtime_error("nim takes no files");
  const tests::Sandbox box;
  std::printf("%-14s %-10s %12s %9s\n", "piles", "agent", "nodes", "seconds");
  for (const char* piles : {"40 35 30", "90 85 80", "100 100 100"}) {
    const std::string expected =
        box.run(common::cat("nim --agent nimsum ", piles)).out;
    for (const std::string agent : {"minimax", "alphabeta"}) {
      if (agent == "minimax" && piles[0] == '1') continue;  // past its limit
      const tests::Result result = best_run(
          box, common::cat("exec nim --stats --agent ", agent, ' ', piles));
      if (result.out != expected)
        throw std::runtime_error("the agents disagree");
      std::printf("%-14s %-10s %12.0f %9.3f\n", piles, agent.c_str(),
                  std::stod(result.err.substr(result.err.find(' '))),
                  result.seconds);
    }
  }
  time_tables(box);
}

}  // namespace bench
