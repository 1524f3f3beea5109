// Copyright 2026 The ai-course-solvers contributors.
// The commands that have an option.
#include <array>
#include <string>
#include <vector>

#include "common/text/strings.h"
#include "common/tools/batch.h"
#include "common/tools/generate.h"
#include "common/tools/output.h"
#include "common/tools/program.h"
#include "puzzle8/tools/boards.h"
#include "puzzle8/tools/check.h"
#include "puzzle8/tools/generate.h"
#include "puzzle8/tools/watcher.h"

namespace puzzle8 {
namespace {

using common::BadInput;
using common::Exit;
using common::Options;
using common::Stats;

constexpr char kHelp[] = R"(Usage: puzzle8 INITIAL [GOAL] [HNAME] [OPTION]...
       puzzle8 INITIAL [GOAL] --check ANSWER...
       puzzle8 --batch FILE [GOAL] [HNAME]
       puzzle8 --generate N [--depth D] [--seed S]

Prints a shortest list of the cells that the blank moves to, or None. A board is
one argument of 9 or 16 tiles in row order, with 0 for the blank. GOAL defaults
to 0,1,2,... HNAME is tilesout, cityblock (default for 9 tiles) or patterns
(default for 16; on 9 it is a table of all distances, for large batches).

  --batch FILE   solve a board a line; - is standard input
  --jobs N       threads for --batch (default: all cores)
  --generate N   print N new 3x3 boards, each --depth D moves from the goal
  --seed S       which boards to generate (default 1)
  --max-nodes N  give up after N nodes
  --check FILES  judge paths; put it last
  --explain      tell the search in words on standard error
  --stats        print nodes and seconds on standard error

Examples:
  puzzle8 1,4,2,3,0,5,6,7,8 0,1,2,3,4,5,6,7,8 tilesout
  puzzle8 806547231 --stats
  puzzle8 --generate 5 --depth 12 | puzzle8 --batch -

Exit: 0 answered, 1 no solution or wrong answer, 2 bad input, 3 limit reached.
)";

int64_t node_limit(const Options& options) {
  return options.number("--max-nodes", {0, INT64_MAX}).value_or(INT64_MAX);
}

// [GOAL] [HNAME] and --max-nodes, which hold for every board of a run.
struct Settings {
  Settings(const Options& options, size_t next)
      : max_nodes(node_limit(options)) {
    const std::vector<std::string>& words = options.arguments();
    if (next + 2 == words.size() ||
        (next < words.size() && !is_hname(words[next]))) {
      goal = read_board(words[next++]);
    }
    if (next < words.size()) heuristic = heuristic_named(words[next]);
  }

  Problem problem(const Board& initial) const {
    return {initial, goal.value_or(in_order[initial.width() - 3]),
            heuristic.value_or(default_heuristic(initial))};
  }

  int64_t max_nodes;
  std::array<Board, 2> in_order = {Board::in_order(3), Board::in_order(4)};
  std::optional<Board> goal;
  std::optional<HeuristicName> heuristic;
};

Problem read_problem(const Options& options) {
  if (options.arguments().empty()) {
    throw BadInput("expected a board, as in puzzle8 142305678");
  }
  const Board initial = read_board(options.arguments()[0]);
  return Settings(options, 1).problem(initial);
}

std::optional<Moves> solve_one(const Problem& problem, const Options& options,
                               Stats* stats) {
  common::Progress progress;
  Watcher watcher(problem, node_limit(options), options.has("--explain"),
                  &progress);
  const common::AtExit report([&] {
    stats->add_nodes(watcher.nodes());
    if (problem.goal.width() == 3) stats->add("expanded", watcher.expanded());
  });
  return watcher.watch();
}

Exit run_solve(const Options& options, Stats* stats) {
  const auto moves = solve_one(read_problem(options), options, stats);
  common::print(write_answer(moves) + '\n');
  return moves ? Exit::kAnswered : Exit::kNoSolution;
}

Exit run_check(const Options& options, Stats* stats) {
  const Problem problem = read_problem(options);
  is_reachable(problem.initial, problem.goal);  // refuses boards of two sizes
  common::Once<size_t> fewest(
      [&] { return solve_one(problem, options, stats).value().size(); });
  return common::check_answers(options, [&](std::string_view bytes) {
    return check_file(problem.initial, problem.goal, &fewest, bytes);
  });
}

Exit run_batch(const Options& options, Stats* stats) {
  const Settings settings(options, 0);
  // No 4x4 board is so short, and a 3x3 one is only looked up.
  const auto chunk_bytes = [&](size_t line_bytes) {
    return settings.heuristic == HeuristicName::kPatterns && line_bytes < 37
               ? 8 << 10
               : 1;
  };
  common::EachLine solver(
      [&](std::string_view line, int64_t* nodes) {
        const Problem problem = settings.problem(read_batch_line(line));
        Watcher watcher(problem, settings.max_nodes, false, nullptr);
        const common::AtExit report([&] { *nodes += watcher.nodes(); });
        return write_answer(watcher.watch());
      },
      chunk_bytes);
  return common::run_batch(options, &solver, stats);
}

Exit run_generate(const Options& options, Stats* /*stats*/) {
  common::Random random = common::seeded_random(options);
  for (const Board& board :
       generate(common::problems_wanted(options),
                options.number("--depth", {0, 31}), &random)) {
    common::print(write_board(board) + '\n');
  }
  return Exit::kAnswered;
}

common::Program program(const char* name) {
  return {name,
          kHelp,
          {{"--check", "--max-nodes=", 3, run_check},
           {"--batch=", "--jobs= --max-nodes=", 2, run_batch},
           {"--generate=", "--depth= --seed=", 0, run_generate},
           {"", "--explain --max-nodes=", 3, run_solve}}};
}

}  // namespace
}  // namespace puzzle8

[[gnu::weak]] int common::run(const char* name, int argc, char** argv,
                              Homework homework) {
  return run(puzzle8::program(name), argc, argv, homework);
}
