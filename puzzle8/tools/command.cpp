// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/tools/command.h"

#include <unistd.h>

#include <algorithm>
#include <string>
#include <vector>

#include "common/strings.h"
#include "common/tools/at_exit.h"
#include "common/tools/batch.h"
#include "common/tools/progress.h"
#include "puzzle8/formats.h"
#include "puzzle8/tools/check.h"
#include "puzzle8/tools/generate.h"
#include "puzzle8/tools/watcher.h"

namespace puzzle8 {
namespace {

using common::Exit;
using common::Stats;
using common::with_settings;

constexpr char kHelp[] = R"(Usage: puzzle8 INITIAL [GOAL] [HNAME] [OPTION]...

Solves the 8-puzzle by A*. It prints a shortest list of the cells that the blank
moves to, or None. A board is its tiles in row order, with 0 for the blank. GOAL
defaults to 0,1,2,... HNAME is tilesout or cityblock (the default).

Examples:
  puzzle8 1,4,2,3,0,5,6,7,8 0,1,2,3,4,5,6,7,8 tilesout    prints [1, 0]
  puzzle8 8 0 6 5 4 7 2 3 1 --steps 3                     shows how A* starts
  puzzle8 --generate 5 --depth 12 | puzzle8 --batch -     solves 5 new boards

Options:
  --explain      tell the search in words, on standard error
  --steps N      explain the first N steps (default 1000)
  --stats        print nodes and seconds, on standard error
  --max-nodes N  give up after N nodes
  --check FILES  judge the paths in these files; put this option last
  --strict       with --check, accept only the handout's exact form
  --generate N   print N new 3x3 boards, each --depth D moves from the goal
  --seed S       which boards to generate (default 1)
  --batch FILE   solve the board on each line of FILE; - is standard input
  --jobs N       how many threads --batch uses (default: all cores)
  --version      print the version

A board of 16 tiles is solved by IDA*, and its default HNAME is patterns. On 9
tiles, patterns is a table of all distances, which suits large batches.

Exit: 0 answered, 1 no solution or wrong answer, 2 bad input, 3 limit reached.
)";

Exit run_check(const Settings& settings, Stats* stats) {
  const auto [initial, goal, hname] = read_arguments(settings.arguments);
  const Problem problem = problem_of(initial, goal, hname);
  is_reachable(problem.initial, problem.goal);  // refuses boards of two sizes
  common::Once<size_t> fewest(
      [&] { return solve_watched(problem, settings, stats).value().size(); });
  return common::check_answers(settings, [&](std::string_view bytes) {
    return check_file(problem.initial, problem.goal, &fewest, bytes,
                      settings.strict);
  });
}

class BatchSolver : public common::LineSolver {
 public:
  explicit BatchSolver(const Settings& settings)
      : LineSolver(kBatchForm),
        aim_(read_aim(settings.arguments)),
        max_nodes_(settings.max_nodes.value_or(INT64_MAX)) {
    if (const auto file = common::regular_file(settings.batch, STDIN_FILENO))
      bytes_ = file->st_size;
  }

  // A search can take long, so a thread takes one board at a time. But on 3x3
  // boards `patterns` only looks the answer up, and then it takes hundreds.
  size_t block_bytes(std::string_view line) const override {
    const bool is_quick = aim_.heuristic == HeuristicName::kPatterns &&
                          common::cells_in(line, common::kDigits) < 15;
    return is_quick ? 8 << 10 : 1;
  }
  std::string answer(const common::Line& line, int64_t* nodes) const override {
    Problem problem =
        problem_of(read_batch_line(line.text), aim_.goal, aim_.heuristic);
    problem.boards = boards_like(line);
    Watcher watcher(problem, max_nodes_, {}, nullptr);
    const common::AtExit count([&] { *nodes += watcher.nodes(); });
    return write_answer(watcher.watch());
  }

 private:
  // The size of the batch. This guess does not depend on the threads, so the
  // count of nodes does not. A pipe with a second line is taken to have many.
  int64_t boards_like(const common::Line& line) const {
    if (bytes_ == 0) return line.number == 1 ? 1 : INT32_MAX;
    return std::max<int64_t>(bytes_ / (line.text.size() + 1), 1);
  }

  Aim aim_;
  int64_t max_nodes_;
  int64_t bytes_ = 0;  // in the batch, if it is a file
};

Exit run_batch(const Settings& settings, Stats* stats) {
  BatchSolver solver(settings);
  return common::run_batch(settings, &solver, stats);
}

Exit run_generate(const Settings& settings, Stats* /*stats*/) {
  common::Random random(settings.seed);
  for (const Board& board :
       generate(settings.generate, settings.depth, &random)) {
    common::print(write_board(board) + '\n');
  }
  return Exit::kAnswered;
}

}  // namespace

std::optional<Moves> solve_watched(const Problem& problem,
                                   const Settings& settings, Stats* stats) {
  common::Progress progress;
  Watcher watcher(problem, settings.max_nodes.value_or(INT64_MAX),
                  common::Explanation(settings.steps), &progress);
  const common::AtExit report([&] {
    stats->add_nodes(watcher.nodes());
    if (problem.goal.width() == 3) stats->add("expanded", watcher.expanded());
  });
  return watcher.watch();
}

int run_command(int argc, char** argv, common::Action<Settings> homework) {
  constexpr size_t kAny = SIZE_MAX;  // read_aim() counts the arguments
  const std::vector<common::Mode> modes = {
      {"--check", "--max-nodes= --strict", kAny, with_settings(run_check)},
      {"--batch=", "--jobs= --max-nodes=", kAny, with_settings(run_batch)},
      {"--generate=", "--depth= --seed=", 0, with_settings(run_generate),
       "to solve a new board, type: puzzle8 $(puzzle8 --generate 1)"},
      {"", "--explain --steps= --max-nodes=", kAny, with_settings(homework)}};
  return common::run({"puzzle8", kHelp, modes}, argc, argv);
}

}  // namespace puzzle8
