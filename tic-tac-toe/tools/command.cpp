// Copyright 2026 The ai-course-solvers contributors.
// The commands that have an option.
#include <string>

#include "common/text/strings.h"
#include "common/tools/output.h"
#include "common/tools/program.h"
#include "tic-tac-toe/tools/check.h"
#include "tic-tac-toe/tools/play.h"
#include "tic-tac-toe/tools/read.h"

namespace tictactoe {
namespace {

using common::Exit;
using common::GameAlgorithm;
using common::Options;
using common::print_none;
using common::Stats;

constexpr char kHelp[] = R"(Usage: tictactoe SEED [OPTION]...
       tictactoe --board BOARD [--moves] [OPTION]...
       tictactoe [SEED | --board BOARD] --check ANSWER...

Plays a random X against a minimax O, prints the game and writes it to
tictactoe.txt. Squares run from 0 (bottom left) to 8 (top right).

  --agent NAME   minimax or alphabeta (default); they play the same moves
  --no-memo      search the plain tree, without a table of positions
  --rand NAME    draw as glibc, macos, musl, msvc or python does
  --board BOARD  print the best square for the side to move; top row first
  --moves        print win, draw or loss for each legal move
  --play         play the agent yourself
  --check FILES  judge games or moves; put it last
  --strict       with --check, also demand the handout's exact form
  --explain      tell each search in words on standard error
  --dot          print the search tree for Graphviz
  --depth D      levels that --explain and --dot show (default 2)
  --stats        print nodes and seconds on standard error

Examples:
  tictactoe 42
  tictactoe --board x--/-o-/-x- --moves
  tictactoe 42 --check tictactoe.txt

Exit: 0 answered, 1 game over or wrong answer, 2 bad input, 3 limit reached.
)";

// What every mode needs from the command line.
struct Setup {
  Setup(const Options& options, Stats* totals)
      : algorithm(
            options.choice<GameAlgorithm>("--agent", {"minimax", "alphabeta"})
                .value_or(GameAlgorithm::kAlphaBeta)),
        watcher({}, options, algorithm == GameAlgorithm::kAlphaBeta),
        search({}, algorithm, !options.has("--no-memo"), &watcher),
        stats(totals) {
    if (const auto text = options.value("--board")) {
      board = read_position(*text);
    }
    library = options.choice<Library>(
        "--rand", {"glibc", "macos", "musl", "msvc", "python"});
    if (options.arguments().empty() && library)
      throw common::BadInput("--rand needs a SEED");
    if (options.arguments().empty()) return;
    if (board) throw common::BadInput("give a SEED or a --board, not both");
    seed = read_seed(options.arguments()[0]);
  }
  ~Setup() { watcher.report(stats); }

  LibraryPlayer x() const {
    return {library.value_or(Library::kNative), seed.value()};
  }

  GameAlgorithm algorithm;
  common::GameWatcher<Game> watcher;
  WatchedSearch search;
  Stats* stats;
  std::optional<Board> board;
  std::optional<int> seed;
  std::optional<Library> library;
};

Exit run_game(const Options& options, Stats* stats) {
  Setup setup(options, stats);
  if (!setup.seed) {
    throw common::BadInput("expected one seed, as in tictactoe 42");
  }
  const std::string game = write_game(play(setup.x(), [&](const Board& board) {
    return setup.search.best_move(board);
  }));
  common::print(game);
  common::write_file("tictactoe.txt", game);
  return Exit::kAnswered;
}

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
  if (setup.seed) board = board.after(setup.x().choose(board));
  return setup.search.best_move(board) ? Exit::kAnswered : print_none();
}

Exit run_play(const Options& options, Stats* stats) {
  Setup setup(options, stats);
  play_person(setup.board.value_or(Board()), &setup.search);
  return Exit::kAnswered;
}

Exit run_check(const Options& options, Stats* stats) {
  Setup setup(options, stats);
  if (setup.board && options.has("--strict"))
    throw common::BadInput("--strict is for games, not for a --board");
  return common::check_answers(options, [&](std::string_view bytes) {
    return setup.board ? check_moves(bytes, *setup.board, &setup.search)
                       : check_games(bytes,
                                     {options.has("--strict"), setup.seed,
                                      setup.library},
                                     &setup.search);
  });
}

common::Program program(const char* name) {
  static constexpr char kSearch[] =
      "--board= --rand= --agent= --no-memo --explain --depth=";
  return {name,
          kHelp,
          {{"--check", "--board= --rand= --strict --agent= --no-memo", 1,
            run_check},
           {"--play", kSearch, 0, run_play},
           {"--dot", kSearch, 1, run_dot},
           {"--moves", kSearch, 0, run_moves},
           {"--board=", kSearch, 1, run_board},
           {"", kSearch, 1, run_game}}};
}

}  // namespace
}  // namespace tictactoe

[[gnu::weak]] int common::run(const char* name, int argc, char** argv,
                              Homework homework) {
  return run(tictactoe::program(name), argc, argv, homework);
}
