// Copyright 2026 The ai-course-solvers contributors.
// One benchmark for each program. With no files, it generates its problems.
#pragma once

#include <string>
#include <vector>

namespace bench {

using Files = std::vector<std::string>;

void bench_sudoku(const Files& files);
// The end of that: saved forms, methods, the portable engine and --generate.
void bench_sudoku_ways();
void bench_kenken(const Files& files);
void bench_puzzle8(const Files& files);
void bench_nim(const Files& files);
void bench_trace(const Files& files);
// One small problem for each program, beside a process that does nothing.
void bench_small(const Files& files);

}  // namespace bench
