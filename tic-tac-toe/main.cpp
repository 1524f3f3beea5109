// Copyright 2026 The ai-course-solvers contributors.
// tictactoe SEED
//
// Plays one game of a random X against a minimax O. It prints the board after
// each move, and writes the same text to tictactoe.txt.
#include <string>

#include "common/output.h"
#include "common/program.h"
#include "tic-tac-toe/formats.h"
#include "tic-tac-toe/players.h"

namespace tictactoe {

common::Exit play_one_game(const common::Arguments& arguments) {
  if (arguments.size() != 1) {
    throw common::BadInput("expected one seed, as in tictactoe 42");
  }
  const RandomPlayer x(read_seed(arguments[0]));
  const std::string game = write_game(play(x, minimax));
  common::print(game);
  common::write_file("tictactoe.txt", game);
  return common::Exit::kAnswered;
}

}  // namespace tictactoe

int main(int argc, char** argv) {
  return common::run("tictactoe", argc, argv, tictactoe::play_one_game);
}
