// Copyright 2026 The ai-course-solvers contributors.
#include "kenken/tools/command.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/input.h"
#include "common/tools/at_exit.h"
#include "common/tools/batch.h"
#include "common/tools/generate.h"
#include "kenken/formats.h"
#include "kenken/tools/check.h"
#include "kenken/tools/generate.h"
#include "kenken/tools/pictures.h"
#include "kenken/tools/watcher.h"

namespace kenken {
namespace {

using common::Exit;
using common::Options;
using common::Stats;

constexpr char kHelp[] = R"(Usage: kenken [FILE] [OPTION]...

Solves KenKen by backtracking. It prints the digit of each cell in row order, or
None. FILE holds a list of cages such as [[(3,'+'),0,1],...,[(1,None),14]]. With
no FILE, or with -, the puzzle is read from standard input.

Examples:
  echo "[[(3,'+'),0,1],[(2,None),2],[(1,None),3]]" | kenken    prints [1,2,2,1]
  kenken puzzle.txt --steps 5                    shows how the search starts
  kenken --generate 1 --size 6 | kenken --grid   draws a new puzzle, solved

Options:
  --explain      tell the search in words, on standard error
  --steps N      explain only the first N steps
  --stats        print nodes and seconds, on standard error
  --grid         print the solution as a drawn grid
  --svg          draw the puzzle as a picture; with --solved, fill it in
  --count N      print the number of solutions, stopping at N
  --inference I  forward (the default up to 4x4) or gac (the default above)
  --max-nodes N  give up after N nodes (default: about ten seconds of work)
  --check FILES  judge the answers in these files; put this option last
  --strict       with --check, accept only the handout's exact form
  --generate N   print N new puzzles with one solution, of --size K (default 4)
  --seed S       which puzzles to generate (default 1)
  --batch FILE   solve the puzzle on each line of FILE
  --jobs N       how many threads --batch uses (default: all cores)
  --version      print the version

A puzzle may have any size from 1 to 9, and may also be given as a letter map or
as a game ID from Keen.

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

// Prints the solution as `draw` shows it.
Exit solve_and_print(const Options& options, Stats* stats,
                     std::string (*draw)(const Puzzle&, const Solution&)) {
  const Puzzle puzzle = read_problem(options);
  const std::optional<Solution> solution =
      solve_watched(puzzle, options, stats).first;
  if (!solution) return common::print_none();
  common::print(draw(puzzle, *solution));
  return Exit::kAnswered;
}

Exit run_grid(const Options& options, Stats* stats) {
  return solve_and_print(options, stats, draw_grid);
}

Exit run_svg(const Options& options, Stats* stats) {
  if (options.has("--solved")) return solve_and_print(options, stats, draw_svg);
  common::print(draw_svg(read_problem(options), {}));
  return Exit::kAnswered;
}

Exit run_count(const Options& options, Stats* stats) {
  const Found found = solve_watched(read_problem(options), options, stats);
  common::print(common::cat(found.count, '\n'));
  return Exit::kAnswered;
}

Exit run_check(const Options& options, Stats* stats) {
  const Puzzle puzzle = read_problem(options);
  common::Once<bool> is_solvable(
      [&] { return solve_watched(puzzle, options, stats).count > 0; });
  return common::check_answers(options, [&](std::string_view bytes) {
    return check_file(puzzle, &is_solvable, bytes, options.has("--strict"));
  });
}

class BatchSolver : public common::LineSolver {
 public:
  explicit BatchSolver(const Options& options) : settings_(options) {}

  bool is_title(std::string_view line) const override {
    return kenken::is_title(line);
  }
  size_t block_bytes(std::string_view /*line*/) const override {
    return 2 << 10;
  }
  std::string answer(std::string_view line, int64_t* nodes) const override {
    const Puzzle puzzle = read_puzzle(line);
    Watcher watcher(puzzle, settings_.max_nodes);
    const common::AtExit count([&] { *nodes += watcher.nodes(); });
    const Found found = settings_.solve(puzzle, &watcher);
    return settings_.count ? common::cat(found.count)
                           : write_answer(found.first);
  }

 private:
  Settings settings_;
};

Exit run_batch(const Options& options, Stats* stats) {
  BatchSolver solver(options);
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
    // There are few puzzles of size 1 and 2. They are held back, so that asking
    // for too many prints only the error.
    if (--left == 0 || size > 2)
      common::write_file("-", std::exchange(text, {}));
  }
  return Exit::kAnswered;
}

}  // namespace

Puzzle read_problem(const Options& options) {
  const std::string path =
      options.arguments().empty() ? "-" : options.arguments()[0];
  common::say_if_waiting(path);
  return common::parse_file(path, read_puzzle);
}

Found solve_watched(const Puzzle& puzzle, const Options& options,
                    Stats* stats) {
  const Settings settings(options);
  Watcher watcher(puzzle, settings.max_nodes, common::Explanation(options));
  const common::AtExit report([&] {
    stats->add_nodes(watcher.nodes());
    stats->add("backtracks", watcher.backtracks());
  });
  return settings.solve(puzzle, &watcher);
}

int run_command(int argc, char** argv, common::Action homework) {
  const std::vector<common::Mode> modes = {
      {"--check", "--inference= --max-nodes= --strict", 1, run_check},
      {"--batch=", "--inference= --max-nodes= --count= --jobs=", 0, run_batch},
      {"--generate=", "--size= --seed=", 0, run_generate},
      {"--count=", "--inference= --max-nodes=", 1, run_count},
      {"--svg", "--solved --inference= --max-nodes=", 1, run_svg},
      {"--grid", "--inference= --max-nodes= --explain --steps=", 1, run_grid},
      {"", "--inference= --max-nodes= --explain --steps=", 1, homework}};
  return common::run({"kenken", kHelp, modes}, argc, argv);
}

}  // namespace kenken
