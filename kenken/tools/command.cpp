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
using common::Stats;
using common::with_settings;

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
  --steps N      explain the first N steps (default 1000)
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

Found search_as_asked(const Puzzle& puzzle, const Settings& settings,
                      Watcher* watcher) {
  const Inference inference =
      settings.inference.value_or(default_inference(puzzle));
  const int64_t wanted = settings.count.value_or(1);
  // The engine is quicker. It prints the same as the textbook search, unless it
  // has to choose among several solutions.
  if (settings.may_use_engine && inference == Inference::kForward) {
    Found found = watcher->watch(Inference::kGac, settings.count.value_or(2));
    if (settings.count || found.count < 2) return found;
  }
  return watcher->watch(inference, wanted);
}

// Prints the solution as `draw` shows it.
Exit solve_and_print(const Settings& settings, Stats* stats,
                     std::string (*draw)(const Puzzle&, const Solution&)) {
  const Puzzle puzzle = read_problem(settings);
  const std::optional<Solution> solution =
      solve_watched(puzzle, settings, stats).first;
  if (!solution) return common::print_none();
  common::print(draw(puzzle, *solution));
  return Exit::kAnswered;
}

Exit run_grid(const Settings& settings, Stats* stats) {
  return solve_and_print(settings, stats, draw_grid);
}

Exit run_svg(const Settings& settings, Stats* stats) {
  if (settings.solved) return solve_and_print(settings, stats, draw_svg);
  common::print(draw_svg(read_problem(settings), {}));
  return Exit::kAnswered;
}

Exit run_count(const Settings& settings, Stats* stats) {
  const Found found = solve_watched(read_problem(settings), settings, stats);
  common::print(common::cat(found.count, '\n'));
  return Exit::kAnswered;
}

Exit run_check(const Settings& settings, Stats* stats) {
  const Puzzle puzzle = read_problem(settings);
  common::Once<bool> is_solvable(
      [&] { return solve_watched(puzzle, settings, stats).count > 0; });
  return common::check_answers(settings, [&](std::string_view bytes) {
    return check_file(puzzle, &is_solvable, bytes, settings.strict);
  });
}

class BatchSolver : public common::LineSolver {
 public:
  explicit BatchSolver(const Settings& settings)
      : LineSolver(kBatchForm), settings_(settings) {}

  size_t block_bytes(std::string_view /*line*/) const override {
    return 2 << 10;
  }
  std::string answer(const common::Line& line, int64_t* nodes) const override {
    const Puzzle puzzle = read_batch_line(line);
    Watcher watcher(puzzle, settings_.max_nodes);
    const common::AtExit count([&] { *nodes += watcher.nodes(); });
    const Found found = search_as_asked(puzzle, settings_, &watcher);
    return settings_.count ? common::cat(found.count)
                           : write_answer(found.first);
  }

 private:
  const Settings& settings_;
};

Exit run_batch(const Settings& settings, Stats* stats) {
  BatchSolver solver(settings);
  return common::run_batch(settings, &solver, stats);
}

Exit run_generate(const Settings& settings, Stats* /*stats*/) {
  common::Random random(settings.seed);
  common::Distinct distinct;
  std::string text;
  for (int64_t left = settings.generate; left > 0;) {
    const std::string puzzle = write_puzzle(generate(settings.size, &random));
    if (!distinct.is_new(puzzle)) continue;
    text += puzzle + '\n';
    // There are few puzzles of size 1 and 2. They are held back, so that asking
    // for too many prints only the error.
    if (--left == 0 || settings.size > 2)
      common::write_file("-", std::exchange(text, {}));
  }
  return Exit::kAnswered;
}

}  // namespace

Puzzle read_problem(const Settings& settings) {
  const std::string path =
      settings.arguments.empty() ? "-" : settings.arguments[0];
  common::say_if_waiting(path);
  return common::parse_file(path, read_puzzle);
}

Found solve_watched(const Puzzle& puzzle, const Settings& settings,
                    Stats* stats) {
  Watcher watcher(puzzle, settings.max_nodes,
                  common::Explanation(settings.steps));
  const common::AtExit report([&] {
    stats->add_nodes(watcher.nodes());
    stats->add("backtracks", watcher.backtracks());
  });
  return search_as_asked(puzzle, settings, &watcher);
}

int run_command(int argc, char** argv, common::Action<Settings> homework) {
  const std::vector<common::Mode> modes = {
      {"--check", "--inference= --max-nodes= --strict", 1,
       with_settings(run_check)},
      {"--batch=", "--inference= --max-nodes= --count= --jobs=", 0,
       with_settings(run_batch)},
      {"--generate=", "--size= --seed=", 0, with_settings(run_generate),
       "to use a new puzzle, pipe it on, as in: kenken --generate 1 | kenken "
       "--svg"},
      {"--count=", "--inference= --max-nodes=", 1, with_settings(run_count)},
      {"--svg", "--solved --inference= --max-nodes=", 1,
       with_settings(run_svg)},
      {"--grid", "--inference= --max-nodes= --explain --steps=", 1,
       with_settings(run_grid)},
      {"", "--inference= --max-nodes= --explain --steps=", 1,
       with_settings(homework)}};
  return common::run({"kenken", kHelp, modes}, argc, argv);
}

}  // namespace kenken
