// Copyright 2026 The ai-course-solvers contributors.
// nim PILE...
//
// Prints the best move in Nim as (tokens,pile), with the piles numbered from 0:
// nim 2 3 5 gives (4,2). Whoever takes the last token wins. With no tokens left
// the answer is None.
#include <optional>

#include "common/program.h"
#include "nim/agents.h"
#include "nim/formats.h"

namespace nim {

common::Exit choose_move(const common::Arguments& arguments) {
  const std::optional<Move> move = alphabeta(read_piles(arguments));
  common::print(move ? write_move(*move) + '\n' : "None\n");
  return move ? common::Exit::kAnswered : common::Exit::kNoSolution;
}

}  // namespace nim

int main(int argc, char** argv) {
  return common::run("nim", argc, argv, nim::choose_move);
}
