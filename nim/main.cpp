// Copyright 2026 The ai-course-solvers contributors.
// nim PILE...
//
// Prints the best move in Nim as (tokens,pile), with the piles numbered from 0:
// nim 2 3 5 gives (4,2). Whoever takes the last token wins. With no tokens left
// the answer is None.
#include <optional>

#include "nim/formats.h"
#include "nim/tools/agent.h"
#include "nim/tools/command.h"

namespace nim {

common::Exit choose_move(const Settings& settings, common::Stats* stats) {
  const Piles piles = read_piles(settings.arguments);
  // It searches by alpha-beta, unless it is given --agent minimax.
  Agent agent(piles, AgentKind::kAlphaBeta, settings, stats);
  const std::optional<Move> move = agent.choose(piles);
  if (!move) return common::print_none();
  common::print(write_move(*move) + '\n');
  return common::Exit::kAnswered;
}

}  // namespace nim

int main(int argc, char** argv) {
  return nim::run_command(argc, argv, nim::choose_move);
}
