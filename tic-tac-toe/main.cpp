// Copyright 2026 The ai-course-solvers contributors.
// tictactoe SEED
//
// Plays one game of a random X against a minimax O. It prints the board after
// each move, and writes the same text to tictactoe.txt.
#include <string>

#include "tic-tac-toe/formats.h"
#include "tic-tac-toe/players.h"
#include "tic-tac-toe/tools/command.h"

namespace tictactoe {

common::Exit play_one_game(const common::Options& options,
                           common::Stats* stats) {
  Setup setup(options, stats);
  const auto o = [&](const Board& board) {
    return setup.search.best_move(board);
  };
  const std::string game = write_game(play(setup.random_x(), o));
  common::print(game);
  common::write_file("tictactoe.txt", game);
  return common::Exit::kAnswered;
}

}  // namespace tictactoe

int main(int argc, char** argv) {
  return tictactoe::run_command(argc, argv, tictactoe::play_one_game);
}
