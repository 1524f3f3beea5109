// Copyright 2026 The ai-course-solvers contributors.
// Usage: run-bench [SUITE [FILE]...]
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <stdexcept>
#include <string>
#include <utility>

#include "tests/bench/suites.h"

int main(int argc, char** argv) try {
  const std::pair<std::string, void (*)(const bench::Files&)> suites[] = {
      {"sudoku", bench::bench_sudoku},   {"kenken", bench::bench_kenken},
      {"puzzle8", bench::bench_puzzle8}, {"nim", bench::bench_nim},
      {"trace", bench::bench_trace},     {"small", bench::bench_small}};
  bool ran = false;
  for (const auto& [name, run] : suites) {
    if (argc > 1 ? argv[1] != name : std::getenv("PEER") != nullptr) continue;
    std::printf("\n== %s ==\n", name.c_str());
    run({argv + std::min(argc, 2), argv + argc});
    ran = true;
  }
  if (!ran)
    throw std::runtime_error(
        "set SUITE to sudoku, kenken, puzzle8, nim, trace or small");
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench: %s\n", error.what());
  return 1;
}
