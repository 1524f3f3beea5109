// Copyright 2026 The ai-course-solvers contributors.
#include "nim/tools/command.h"

#include <vector>

#include "common/strings.h"
#include "nim/formats.h"
#include "nim/tools/agent.h"
#include "nim/tools/check.h"
#include "nim/tools/play.h"

namespace nim {
namespace {

using common::cat;
using common::Exit;
using common::print_none;
using common::Stats;
using common::with_settings;

constexpr char kHelp[] = R"(Usage: nim PILE... [OPTION]...

Prints the best move in Nim as (tokens,pile). Piles are numbered from 0, and
whoever takes the last token wins.

Examples:
  nim 2 3 5                    prints (4,2): take 4 tokens from pile 2
  nim 2 3 5 --agent minimax    finds the same move without pruning
  nim 1 2 --explain            shows how the move is found

Options:
  --agent NAME   minimax, alphabeta (default) or nimsum; all play the same move
  --no-memo      search the plain tree, without a table of positions
  --misere       whoever takes the last token loses
  --explain      tell the search in words, on standard error
  --dot          print the search tree for Graphviz
  --depth D      how many levels --explain and --dot show (default 2)
  --stats        print nodes and seconds, on standard error
  --play         play against the agent yourself
  --moves        print win or loss for each legal move
  --table N      print the move for every three piles of up to N tokens
  --check FILES  judge the moves in these files; put this option last
  --strict       with --check, accept only the handout's exact form
  --version      print the version

Exit: 0 answered, 1 no tokens or wrong answer, 2 bad input, 3 too large.
)";

void limit_lines(double lines) {
  if (lines <= 1e6) return;
  throw common::LimitReached(
      "the list would pass the limit of a million lines");
}

std::string_view outcome(bool wins) { return wins ? "\twin\n" : "\tloss\n"; }

// The agent's watcher prints the tree as the search ends.
Exit run_dot(const Settings& settings, Stats* stats) {
  const Piles piles = read_piles(settings.arguments);
  Agent agent(piles, AgentKind::kAlphaBeta, settings, stats);
  return agent.choose(piles) ? Exit::kAnswered : print_none();
}

Exit run_moves(const Settings& settings, Stats* stats) {
  const Piles piles = read_piles(settings.arguments);
  limit_lines(token_count(piles));
  Agent agent(piles, AgentKind::kNimSum, settings, stats);
  if (is_over(piles)) return print_none();
  for (int pile = 0; pile < static_cast<int>(piles.size()); ++pile) {
    for (Move move{1, pile}; move.tokens <= piles[pile]; ++move.tokens) {
      const bool wins = !agent.wins(result(piles, move));
      common::print(cat(write_move(move), outcome(wins)));
    }
  }
  return Exit::kAnswered;
}

Exit run_table(const Settings& settings, Stats* stats) {
  const int64_t most = settings.table;
  const double side = most + 1.0;
  limit_lines(side * side * side - 1);
  Agent agent({most, most, most}, AgentKind::kNimSum, settings, stats);
  const int64_t base = most + 1;
  Piles piles;
  for (int64_t row = 1; row < base * base * base; ++row) {
    piles = {row / base / base, row / base % base, row % base};
    // A search stops at the first win, and leaves the value in its table.
    const Move move = *agent.choose(piles, +1);
    common::print(cat(write_piles(piles), '\t', write_move(move),
                      outcome(agent.wins(piles))));
  }
  return Exit::kAnswered;
}

Exit run_play(const Settings& settings, Stats* stats) {
  const Piles piles = read_piles(settings.arguments);
  Agent agent(piles, AgentKind::kAlphaBeta, settings, stats);
  if (is_over(piles)) return print_none();
  play_person(piles, settings.rules, &agent);
  return Exit::kAnswered;
}

Exit run_check(const Settings& settings, Stats* /*stats*/) {
  const Piles piles = read_piles(settings.arguments);
  return common::check_answers(settings, [&](std::string_view bytes) {
    return check_file(piles, settings.rules, bytes, settings.strict);
  });
}

}  // namespace

int run_command(int argc, char** argv, common::Action<Settings> homework) {
  constexpr size_t kAny = SIZE_MAX;  // read_piles() counts the piles
  constexpr std::string_view kSearch =
      "--misere --agent= --no-memo --explain --depth=";
  const std::vector<common::Mode> modes = {
      {"--check", "--misere --agent= --no-memo --strict", kAny,
       with_settings(run_check)},
      {"--table=", "--misere --agent= --no-memo", 0, with_settings(run_table)},
      {"--moves", kSearch, kAny, with_settings(run_moves)},
      {"--play", kSearch, kAny, with_settings(run_play)},
      {"--dot", kSearch, kAny, with_settings(run_dot)},
      {"", kSearch, kAny, with_settings(homework)}};
  return common::run({"nim", kHelp, modes}, argc, argv);
}

}  // namespace nim
