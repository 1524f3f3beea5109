// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/tools/command.h"

#include <vector>

#include "common/text/strings.h"
#include "tic-tac-toe/tools/play.h"

namespace tictactoe {
namespace {

using common::Exit;
using common::Options;
using common::print_none;
using common::Stats;

constexpr char kHelp[] = R"(Usage: tictactoe SEED [OPTION]...

Plays a random X against a minimax O, prints the game and writes it to
tictactoe.txt. The squares run from 0 (bottom left) to 8 (top right).

Examples:
  tictactoe 42                             plays the game of seed 42
  tictactoe --board xox/xo-/o-- --explain  shows how one move is chosen
  tictactoe 42 --check tictactoe.txt       judges a game

Options:
  --agent NAME   minimax or alphabeta (default); they play the same moves
  --no-memo      search the plain tree, without a table of positions
  --rand NAME    draw X's moves as glibc, macos, musl, msvc or python does
  --board BOARD  print the best square for the side to move; top row first
  --moves        print win, draw or loss for each legal move
  --explain      tell each search in words, on standard error
  --dot          print the search tree for Graphviz
  --depth D      how many levels --explain and --dot show (default 2)
  --stats        print nodes and seconds, on standard error
  --play         play against the agent yourself
  --check FILES  judge the games or moves in these files; put this option last
  --strict       with --check, accept only the handout's exact form
  --version      print the version

Exit: 0 answered, 1 game over or wrong answer, 2 bad input, 3 limit reached.
)";

Exit run_board(const Options& options, Stats* stats) {
  Setup setup(options, stats);
  const std::optional<Square> square = setup.search.best_move(*setup.board);
  if (!square) return print_none();
  common::print(common::cat(*square, '\n'));
  return Exit::kAnswered;
}

Exit run_moves(const Options& options, Stats* stats) {
  Setup setup(options, stats);
  const Board board = setup.board.value_or(Board());
  if (board.is_over()) return print_none();
  for (const Square square : board.empty_squares()) {
    constexpr std::string_view kOutcomes[] = {"loss", "draw", "win"};
    const int value = value_of_move(board, square, &setup.search);
    common::print(common::cat(square, '\t', kOutcomes[value + 1], '\n'));
  }
  return Exit::kAnswered;
}

// The watcher prints the tree as the search ends.
Exit run_dot(const Options& options, Stats* stats) {
  Setup setup(options, stats);
  Board board = setup.board.value_or(Board());
  if (setup.seed) board = board.after(setup.random_x().choose(board));
  return setup.search.best_move(board) ? Exit::kAnswered : print_none();
}

Exit run_play(const Options& options, Stats* stats) {
  Setup setup(options, stats);
  play_person(setup.board.value_or(Board()), &setup.search);
  return Exit::kAnswered;
}

Exit run_check(const Options& options, Stats* stats) {
  Setup setup(options, stats);
  const bool strict = options.has("--strict");
  return common::check_answers(options, [&](std::string_view bytes) {
    if (setup.board)
      return check_moves(bytes, *setup.board, &setup.search, strict);
    return check_games(bytes, {strict, setup.seed, setup.library},
                       &setup.search);
  });
}

}  // namespace

int run_command(int argc, char** argv, common::Action homework) {
  constexpr std::string_view kSearch =
      "--board= --rand= --agent= --no-memo --explain --depth=";
  const std::vector<common::Mode> modes = {
      {"--check", "--board= --rand= --strict --agent= --no-memo", 1, run_check},
      {"--play", kSearch, 0, run_play},
      {"--dot", kSearch, 1, run_dot},
      {"--moves", kSearch, 0, run_moves},
      {"--board=", kSearch, 1, run_board},
      {"", kSearch, 1, homework}};
  return common::run({"tictactoe", kHelp, modes}, argc, argv);
}

}  // namespace tictactoe
