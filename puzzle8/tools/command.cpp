// Copyright 2026 The ai-course-solvers contributors.
#include "puzzle8/tools/command.h"

#include <array>
#include <string>
#include <vector>

#include "common/text/strings.h"
#include "common/tools/batch.h"
#include "common/tools/generate.h"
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

Solves the 8-puzzle by A*. It prints a shortest list of the cells that the blank
moves to, or None. A board is its tiles in row order, with 0 for the blank. GOAL
defaults to 0,1,2,... HNAME is tilesout or cityblock (the default).

Examples:
  puzzle8 1,4,2,3,0,5,6,7,8 0,1,2,3,4,5,6,7,8 tilesout    prints [1, 0]
  puzzle8 8 0 6 5 4 7 2 3 1 --explain --steps 3           shows how A* starts
  puzzle8 --generate 5 --depth 12 | puzzle8 --batch -     solves 5 new boards

Options:
  --explain      tell the search in words, on standard error
  --steps N      with --explain, tell only the first N steps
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

int64_t node_limit(const Options& options) {
  return options.number("--max-nodes", {0, INT64_MAX}).value_or(INT64_MAX);
}

// [GOAL] [HNAME] and --max-nodes, which hold for every board of a run.
struct Settings {
  // The words from `next` on are the two that may be given.
  Settings(const Options& options, size_t next)
      : max_nodes(node_limit(options)) {
    const std::vector<std::string> words = join_bare_tiles(options.arguments());
    if (words.size() > next + 2) {
      throw BadInput(
          common::cat("unexpected argument ", common::quote(words[next + 2]),
                      "; expected [GOAL] [HNAME] at most, see --help"));
    }
    // A board has digits in it, and the name of a heuristic has none.
    if (next + 2 == words.size() ||
        (next < words.size() &&
         common::count_of(words[next], common::kDigits) > 0)) {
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

Exit run_check(const Options& options, Stats* stats) {
  const Problem problem = read_problem(options);
  is_reachable(problem.initial, problem.goal);  // refuses boards of two sizes
  common::Once<size_t> fewest(
      [&] { return solve_watched(problem, options, stats).value().size(); });
  return common::check_answers(options, [&](std::string_view bytes) {
    return check_file(problem.initial, problem.goal, &fewest, bytes,
                      options.has("--strict"));
  });
}

Exit run_batch(const Options& options, Stats* stats) {
  const Settings settings(options, 0);
  // A line under 37 bytes is a 3x3 board, which `patterns` only looks up. Such
  // quick problems go to a thread many at a time.
  const auto chunk_bytes = [&](size_t line_bytes) {
    return settings.heuristic == HeuristicName::kPatterns && line_bytes < 37
               ? 8 << 10
               : 1;
  };
  common::EachLine solver(
      [&](std::string_view line, int64_t* nodes) {
        const Problem problem = settings.problem(read_batch_line(line));
        Watcher watcher(problem, settings.max_nodes, {}, nullptr);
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

}  // namespace

Problem read_problem(const Options& options) {
  if (options.arguments().empty()) {
    throw BadInput("expected a board, as in puzzle8 142305678");
  }
  const Board initial = read_board(join_bare_tiles(options.arguments())[0]);
  return Settings(options, 1).problem(initial);
}

std::optional<Moves> solve_watched(const Problem& problem,
                                   const Options& options, Stats* stats) {
  common::Progress progress;
  Watcher watcher(problem, node_limit(options), common::Explanation(options),
                  &progress);
  const common::AtExit report([&] {
    stats->add_nodes(watcher.nodes());
    if (problem.goal.width() == 3) stats->add("expanded", watcher.expanded());
  });
  return watcher.watch();
}

int run_command(int argc, char** argv, common::Action homework) {
  constexpr size_t kAny = SIZE_MAX;  // Settings counts the arguments
  const std::vector<common::Mode> modes = {
      {"--check", "--max-nodes= --strict", kAny, run_check},
      {"--batch=", "--jobs= --max-nodes=", kAny, run_batch},
      {"--generate=", "--depth= --seed=", 0, run_generate},
      {"", "--explain --steps= --max-nodes=", kAny, homework}};
  return common::run({"puzzle8", kHelp, modes}, argc, argv);
}

}  // namespace puzzle8
