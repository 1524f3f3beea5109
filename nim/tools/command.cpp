// Copyright 2026 The ai-course-solvers contributors.
// The commands that have an option.
#include "common/text/strings.h"
#include "common/tools/output.h"
#include "common/tools/program.h"
#include "nim/formats.h"
#include "nim/tools/agent.h"
#include "nim/tools/check.h"
#include "nim/tools/play.h"

namespace nim {
namespace {

using common::cat;
using common::Exit;
using common::Options;
using common::print_none;
using common::Stats;

constexpr char kHelp[] = R"(Usage: nim PILE... [OPTION]...
       nim --table N [OPTION]...
       nim PILE... --check ANSWER...

Prints the best move in Nim as (tokens,pile). Piles are numbered from 0, and
taking the last token wins.

  --agent NAME   minimax, alphabeta (default) or nimsum; all play the same move
  --no-memo      search the plain tree, without a table of positions
  --misere       taking the last token loses
  --moves        print win or loss for each legal move
  --table N      print the move for every three piles of up to N tokens
  --play         play the agent yourself
  --check FILES  judge moves; put it last
  --explain      tell the search in words on standard error
  --dot          print the search tree for Graphviz
  --depth D      levels that --explain and --dot show (default 2)
  --stats        print nodes and seconds on standard error

Examples:
  nim 2 3 5
  nim '(2,3,5)' --agent minimax --no-memo --stats
  nim 1000000 2000000 --agent nimsum

Exit: 0 answered, 1 no tokens or wrong answer, 2 bad input, 3 too large.
)";

void limit_lines(double lines) {
  if (lines <= 1e6) return;
  throw common::LimitReached(
      "the list would pass the limit of a million lines");
}

std::string_view outcome(bool wins) { return wins ? "\twin\n" : "\tloss\n"; }

Exit run_move(const Options& options, Stats* stats) {
  const Piles piles = read_piles(options.arguments());
  Agent agent(piles, Agent::Kind::kAlphaBeta, options, stats);
  const std::optional<Move> move = agent.choose(piles);
  if (!move) return print_none();
  // With --dot, the agent's watcher has printed the tree.
  if (!options.has("--dot")) common::print(write_move(*move) + '\n');
  return Exit::kAnswered;
}

Exit run_moves(const Options& options, Stats* stats) {
  const Piles piles = read_piles(options.arguments());
  double lines = 0;
  for (const int64_t tokens : piles) lines += tokens;
  limit_lines(lines);
  Agent agent(piles, Agent::Kind::kNimSum, options, stats);
  if (Nim::is_over(piles)) return print_none();
  for (int pile = 0; pile < static_cast<int>(piles.size()); ++pile) {
    for (Move move{1, pile}; move.tokens <= piles[pile]; ++move.tokens) {
      const bool wins = !agent.wins(Nim::result(piles, move));
      common::print(cat(write_move(move), outcome(wins)));
    }
  }
  return Exit::kAnswered;
}

Exit run_table(const Options& options, Stats* stats) {
  const int64_t most = *options.number("--table", {0, kMaxTokens});
  const double side = most + 1.0;
  limit_lines(side * side * side - 1);
  Agent agent({most, most, most}, Agent::Kind::kNimSum, options, stats);
  const int64_t base = most + 1;
  for (int64_t row = 1; row < base * base * base; ++row) {
    const Piles piles = {row / base / base, row / base % base, row % base};
    common::print(cat(write_piles(piles), '\t',
                      write_move(*agent.choose(piles)),
                      outcome(agent.wins(piles))));
  }
  return Exit::kAnswered;
}

Exit run_play(const Options& options, Stats* stats) {
  const Piles piles = read_piles(options.arguments());
  Agent agent(piles, Agent::Kind::kAlphaBeta, options, stats);
  if (Nim::is_over(piles)) return print_none();
  play_person(piles, rules_of(options), &agent);
  return Exit::kAnswered;
}

Exit run_check(const Options& options, Stats* /*stats*/) {
  const Piles piles = read_piles(options.arguments());
  return common::check_answers(options, [&](std::string_view bytes) {
    return check_file(piles, rules_of(options), bytes);
  });
}

common::Program program(const char* name) {
  constexpr size_t kAny = SIZE_MAX;  // read_piles() counts the piles
  constexpr std::string_view kAgent = "--misere --agent= --no-memo";
  constexpr std::string_view kShownAgent =
      "--misere --agent= --no-memo --explain --depth=";
  return {name,
          kHelp,
          {{"--check", kAgent, kAny, run_check},
           {"--table=", kAgent, 0, run_table},
           {"--moves", kShownAgent, kAny, run_moves},
           {"--play", kShownAgent, kAny, run_play},
           {"--dot", kShownAgent, kAny, run_move},
           {"", kShownAgent, kAny, run_move}}};
}

}  // namespace
}  // namespace nim

[[gnu::weak]] int common::run(const char* name, int argc, char** argv,
                              Homework homework) {
  int exit = 0;
  nim::run_on_large_stack(
      [&] { exit = run(nim::program(name), argc, argv, homework); });
  return exit;
}
