// Copyright 2026 The ai-course-solvers contributors.
// The same puzzles, saved and solved in other ways than the usual one.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "common/strings.h"
#include "sudoku/bulk/engine.h"
#include "tests/bench/race.h"
#include "tests/bench/suites.h"
#include "tests/sudoku/puzzles.h"
#include "tests/support/grids.h"

namespace bench {
namespace {

using common::cat;
using Puzzles = std::vector<std::string>;

struct SavedForm {
  const char* name;
  const char* title;
  const char* between_cells;
  const char* between_rows;
  const char* end;
};

// NOLINTBEGIN(whitespace/indent_namespace)
constexpr SavedForm kForms[] = {
    {"one line", "", "", "", "\n"},
    {"nine lines", "", "", "\n", "\n\n"},
    {"nine lines, titled", "Grid 01\n", "", "\n", "\n"},
    {"nine lines, spaced", "", " ", "\n", "\n\n"},
    {"nine lines, commas", "", ",", "\n", "\n\n"},
    {"81 columns", "", ",", ",", "\n"}};
// NOLINTEND

std::string saved(const Puzzles& puzzles, const SavedForm& form) {
  std::string text;
  for (const std::string& puzzle : puzzles) {
    text += form.title;
    for (int cell = 0; cell < 81; ++cell) {
      text += puzzle[cell];
      text += cell == 80      ? form.end
              : cell % 9 == 8 ? form.between_rows
                              : form.between_cells;
    }
  }
  return text;
}

// 100,000 random symmetries of generated puzzles.
Puzzles puzzles_that_need(const std::string& method) {
  Puzzles few =
      generate_set(method, "sudoku --generate 300 --needs " + method).problems;
  for (std::string& puzzle : few)
    puzzle = tests::grids::text_of(tests::grids::grid_of(puzzle));
  common::Random random(1);
  Puzzles many;
  while (many.size() < 100'000)
    many.push_back(
        tests::random_symmetry(few[many.size() % few.size()], &random));
  return many;
}

void time_forms_and_methods(const Puzzles& puzzles) {
  const tests::Sandbox box;
  const std::string command = "exec sudoku --jobs 1 --batch set";
  box.write("set", saved(puzzles, kForms[0]));
  const tests::Result usual = best_run(box, command);
  const auto report = [&](const char* name, const tests::Result& result) {
    if (result.out != usual.out)
      throw std::runtime_error(cat(name, " gave other answers"));
    std::printf("%-26s %9.3f %16.1f\n", name, result.seconds,
                result.seconds / usual.seconds);
  };
  std::printf("\n%-26s %9s %16s\n", "100,000 that need ac3", "CPU, s",
              "times one line");
  for (const char* method : {"--method ac3", "--method hidden"})
    report(method, best_run(box, cat(command, ' ', method)));
  for (const SavedForm& form : kForms) {
    box.write("set", saved(puzzles, form));
    report(form.name, best_run(box, command));
  }
}

double engine_seconds(const Puzzles& puzzles, const sudoku::bulk::Step* step) {
  std::vector<sudoku::bulk::Task> tasks;
  for (const std::string& puzzle : puzzles)
    tasks.push_back({sudoku::read_batch_problem(puzzle)});
  const std::clock_t start = std::clock();
  sudoku::bulk::solve_all(&tasks, 1, step);
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void time_portable_step(const char* name, const Puzzles& puzzles) {
  const sudoku::bulk::Step* avx2 = sudoku::bulk::avx2_step();
  if (avx2 == nullptr) return;
  double best_portable = 1e9;
  double best_avx2 = 1e9;
  for (int round = 0; round < rounds(); ++round) {
    best_portable = std::min(
        best_portable, engine_seconds(puzzles, sudoku::bulk::portable_step()));
    best_avx2 = std::min(best_avx2, engine_seconds(puzzles, avx2));
  }
  std::printf("the portable engine, needs %s: %.2f times AVX2\n", name,
              best_portable / best_avx2);
}

}  // namespace

void bench_sudoku_ways() {
  const Puzzles easy = puzzles_that_need("ac3");
  time_forms_and_methods(easy);
  std::printf("\n");
  time_portable_step("ac3", easy);
  time_portable_step("search", puzzles_that_need("search"));
  for (const char* needs :
       {"", " --needs ac3", " --needs hidden", " --needs search"}) {
    const std::string options = cat("--generate 2000", needs);
    std::printf("%s: %.3f s\n", options.c_str(),
                best_run(tests::Sandbox(), "exec sudoku " + options).seconds);
  }
}

}  // namespace bench
