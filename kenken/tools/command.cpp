// Copyright 2026 The ai-course-solvers contributors.
// The commands that have an option.
#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "common/tools/batch.h"
#include "common/tools/generate.h"
#include "common/tools/input.h"
#include "common/tools/output.h"
#include "common/tools/program.h"
#include "kenken/formats.h"
#include "kenken/read/forms.h"
#include "kenken/solve.h"
#include "kenken/tools/check.h"
#include "kenken/tools/generate.h"
#include "kenken/tools/names.h"
#include "kenken/tools/pictures.h"
#include "kenken/tools/watcher.h"

namespace kenken {
namespace {

using common::Exit;
using common::Options;
using common::Stats;

constexpr char kHelp[] = R"(Usage: kenken [FILE] [OPTION]...
       kenken [FILE] --check ANSWER...
       kenken --batch FILE [--count N] [--jobs N]
       kenken --generate N [--size K] [--seed S]

Prints the digit of each cell in row order, or None. FILE holds a cage list such
as [[(3,'+'),0,1],...,[(1,None),14]], a letter map or a Keen game ID, of size 1
to 9. No FILE, or -, is standard input.

  --inference I  forward (default up to 4x4) or gac (default above)
  --max-nodes N  give up after N nodes (default: some ten seconds' work)
  --count N      print the number of solutions, stopping at N
  --grid         print the solution as a drawn grid
  --svg          draw the puzzle; with --solved, filled in
  --batch FILE   solve a puzzle a line
  --jobs N       threads for --batch (default: all cores)
  --generate N   print N new puzzles with one solution, of --size K (default 4)
  --seed S       which puzzles to generate (default 1)
  --check FILES  judge answers; put it last
  --explain      tell the search in words on standard error
  --stats        print nodes and seconds on standard error

Examples:
  echo "[[(3,'+'),0,1],[(2,None),2],[(1,None),3]]" | kenken
  kenken --generate 1 --size 6 | kenken --grid
  kenken --generate 100 --size 9 | kenken --batch -

Exit: 0 answered, 1 no solution or wrong answer, 2 bad input, 3 limit reached.
)";

// The options that hold for every puzzle of a run.
struct Settings {
  explicit Settings(const Options& options)
      : inference(options.choice<Inference>("--inference", {"forward", "gac"})),
        max_nodes(options.number("--max-nodes", {0, INT64_MAX})),
        count(options.number("--count", {1, INT64_MAX})) {}

  Found solve(const Puzzle& puzzle, Watcher* watcher) const {
    return watcher->watch(inference.value_or(default_inference(puzzle)),
                          count.value_or(1));
  }

  std::optional<Inference> inference;
  std::optional<int64_t> max_nodes;
  std::optional<int64_t> count;
};

Puzzle read_problem(const Options& options) {
  return common::parse_file(
      options.arguments().empty() ? "-" : options.arguments()[0], read_puzzle);
}

Found solve_one(const Puzzle& puzzle, const Options& options, Stats* stats) {
  const Settings settings(options);
  Watcher watcher(puzzle, settings.max_nodes, options.has("--explain"));
  const common::AtExit report([&] {
    stats->add_nodes(watcher.nodes());
    stats->add("backtracks", watcher.backtracks());
  });
  return settings.solve(puzzle, &watcher);
}

// Prints the solution as `draw` shows it.
Exit solve_and_print(const Options& options, Stats* stats,
                     std::string (*draw)(const Puzzle&, const Solution&)) {
  const Puzzle puzzle = read_problem(options);
  const std::optional<Solution> solution =
      solve_one(puzzle, options, stats).first;
  common::print(solution && draw != nullptr ? draw(puzzle, *solution)
                                            : write_answer(solution) + '\n');
  return solution ? Exit::kAnswered : Exit::kNoSolution;
}

Exit run_solve(const Options& options, Stats* stats) {
  return solve_and_print(options, stats,
                         options.has("--grid") ? draw_grid : nullptr);
}

Exit run_svg(const Options& options, Stats* stats) {
  if (options.has("--solved")) return solve_and_print(options, stats, draw_svg);
  common::print(draw_svg(read_problem(options), {}));
  return Exit::kAnswered;
}

Exit run_count(const Options& options, Stats* stats) {
  const Found found = solve_one(read_problem(options), options, stats);
  common::print(common::cat(found.count, '\n'));
  return Exit::kAnswered;
}

Exit run_check(const Options& options, Stats* stats) {
  const Puzzle puzzle = read_problem(options);
  common::Once<bool> is_solvable(
      [&] { return solve_one(puzzle, options, stats).count > 0; });
  return common::check_answers(options, [&](std::string_view bytes) {
    return check_file(puzzle, &is_solvable, bytes);
  });
}

Exit run_batch(const Options& options, Stats* stats) {
  const Settings settings(options);
  common::EachLine solver(
      [&](std::string_view line, int64_t* nodes) {
        const Puzzle puzzle = read_puzzle(line);
        Watcher watcher(puzzle, settings.max_nodes, false);
        const common::AtExit report([&] { *nodes += watcher.nodes(); });
        const Found found = settings.solve(puzzle, &watcher);
        return settings.count ? common::cat(found.count)
                              : write_answer(found.first);
      },
      [](size_t /*line_bytes*/) { return 4 << 10; });
  return common::run_batch(options, &solver, stats);
}

Exit run_generate(const Options& options, Stats* /*stats*/) {
  const int size = options.number("--size", {1, kMaxSize}).value_or(4);
  common::Random random = common::seeded_random(options);
  common::Distinct distinct;
  std::string text;
  for (int64_t left = common::problems_wanted(options); left > 0;) {
    const std::string puzzle = write_puzzle(generate(size, &random));
    if (!distinct.is_new(puzzle)) continue;
    text += puzzle + '\n';
    // The smallest sizes soon run out, and then nothing is printed.
    if (--left == 0 || size > 2)
      common::write_file("-", std::exchange(text, {}));
  }
  return Exit::kAnswered;
}

common::Program program(const char* name) {
  return {
      name,
      kHelp,
      {{"--check", "--inference= --max-nodes=", 1, run_check},
       {"--batch=", "--inference= --max-nodes= --count= --jobs=", 0, run_batch},
       {"--generate=", "--size= --seed=", 0, run_generate},
       {"--count=", "--inference= --max-nodes=", 1, run_count},
       {"--svg", "--solved --inference= --max-nodes=", 1, run_svg},
       {"", "--grid --inference= --max-nodes= --explain", 1, run_solve}}};
}

}  // namespace
}  // namespace kenken

[[gnu::weak]] int common::run(const char* name, int argc, char** argv,
                              Homework homework) {
  return run(kenken::program(name), argc, argv, homework);
}
