// Copyright 2026 The ai-course-solvers contributors.
#include <cstdio>
#include <stdexcept>
#include <string>

#include "common/random.h"
#include "common/strings.h"
#include "tests/bench/race.h"
#include "tests/bench/suites.h"

namespace bench {

void bench_trace(const Files& files) {
  if (!files.empty()) throw std::runtime_error("trace takes no files");
  const tests::Sandbox box;
  common::Random random(1);
  std::printf("%6s %7s %13s %9s\n", "nodes", "edges", "bytes printed",
              "seconds");
  for (const int nodes : {100, 300, 1000}) {
    // The goal is dear, so that every other node is expanded first.
    std::string graph = "start n0\ngoal end\nn0 end 1000000\n";
    int edges = 1;
    for (int from = 0; from < nodes - 1; ++from) {
      for (int to = 0; to < from; ++to) {
        if (to + 1 < from && random.below(10) > 0) continue;
        graph +=
            common::cat('n', from, " n", to, ' ', 1 + random.below(9), '\n');
        ++edges;
      }
    }
    box.write("graph", graph);
    const tests::Result result =
        best_run(box, "exec \"$BUILT/trace\" graph graph --search ucs");
    if (!common::contains(result.out, "\ncost: 1000000\n"))
      throw std::runtime_error("trace gave the wrong cost");
    std::printf("%6d %7d %13zu %9.3f\n", nodes, edges, result.out.size(),
                result.seconds);
  }
}

}  // namespace bench
