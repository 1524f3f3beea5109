// Copyright 2026 The ai-course-solvers contributors.
// tictactoe SEED
//
// Plays one game of a random X against a minimax O. It prints the board after
// each move, and writes the same text to tictactoe.txt.
#include <string>

#include "tic-tac-toe/formats.h"
#include "tic-tac-toe/players.h"
#include "tic-tac-toe/tools/agent.h"
#include "tic-tac-toe/tools/command.h"

namespace tictactoe {

common::Exit play_one_game(const Settings& settings, common::Stats* stats) {
  if (!settings.seed)
    throw common::BadInput("expected one seed, as in tictactoe 42");
  const RandomPlayer x(*settings.seed,
                       settings.library.value_or(Library::kNative));
  Agent o(settings, stats);
  const std::string game =
      write_game(play(x, [&](const Board& board) { return o.choose(board); }));
  common::print(game);
  common::write_file("tictactoe.txt", game);
  return common::Exit::kAnswered;
}

}  // namespace tictactoe

int main(int argc, char** argv) {
  return tictactoe::run_command(argc, argv, tictactoe::play_one_game);
}
