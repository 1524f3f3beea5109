// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/tools/command.h"

#include <vector>

#include "common/strings.h"
#include "tic-tac-toe/players.h"
#include "tic-tac-toe/tools/check.h"
#include "tic-tac-toe/tools/play.h"

namespace tictactoe {
namespace {

using common::Exit;
using common::print_none;
using common::Stats;
using common::with_settings;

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

Exit run_board(const Settings& settings, Stats* stats) {
  const Board board = settings.board.value_or(Board());
  const std::optional<Square> square = Agent(settings, stats).choose(board);
  if (!square) return print_none();
  common::print(common::cat(*square, '\n'));
  return Exit::kAnswered;
}

Exit run_moves(const Settings& settings, Stats* stats) {
  const Board board = settings.board.value_or(Board());
  Agent agent(settings, stats);
  if (board.is_over()) return print_none();
  for (const Square square : board.empty_squares()) {
    constexpr std::string_view kOutcomes[] = {"loss", "draw", "win"};
    const int value = -agent.value(board.after(square));
    common::print(common::cat(square, '\t', kOutcomes[value + 1], '\n'));
  }
  return Exit::kAnswered;
}

// The agent prints the tree as its search ends.
Exit run_dot(const Settings& settings, Stats* stats) {
  Board board = settings.board.value_or(Board());
  if (settings.seed) {
    RandomPlayer x(*settings.seed, settings.library.value_or(Library::kNative));
    board = board.after(x.choose(board));
  }
  return Agent(settings, stats).choose(board) ? Exit::kAnswered : print_none();
}

Exit run_play(const Settings& settings, Stats* stats) {
  Agent agent(settings, stats);
  play_person(settings.board.value_or(Board()), &agent);
  return Exit::kAnswered;
}

Exit run_check(const Settings& settings, Stats* stats) {
  Agent agent(settings, stats);
  const Valuer value = [&](const Board& board) { return agent.value(board); };
  const bool strict = settings.strict;
  return common::check_answers(settings, [&](std::string_view bytes) {
    if (settings.board)
      return check_move_file(bytes, *settings.board, strict, value);
    return check_game_file(bytes, {strict, settings.seed, settings.library},
                           value);
  });
}

}  // namespace

int run_command(int argc, char** argv, common::Action<Settings> homework) {
  constexpr std::string_view kSearch =
      "--board= --rand= --agent= --no-memo --explain --depth=";
  const std::vector<common::Mode> modes = {
      {"--check", "--board= --rand= --strict --agent= --no-memo", 1,
       with_settings(run_check)},
      {"--play", kSearch, 0, with_settings(run_play),
       "you make X's moves yourself, so type: tictactoe --play"},
      {"--dot", kSearch, 1, with_settings(run_dot)},
      {"--moves", kSearch, 0, with_settings(run_moves),
       "give a position, as in: tictactoe --board x--/-o-/--- --moves"},
      {"--board=", kSearch, 1, with_settings(run_board)},
      {"", kSearch, 1, with_settings(homework)}};
  return common::run({"tictactoe", kHelp, modes}, argc, argv);
}

}  // namespace tictactoe
