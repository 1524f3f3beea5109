// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/tools/check.h"

#include <string>
#include <utility>
#include <vector>

#include "common/text/strings.h"
#include "tic-tac-toe/tools/read.h"

namespace tictactoe {
namespace {

using common::cat;
using common::Fault;
using Boards = std::vector<Board>;

std::string_view outcome_verb(int value) {
  return value > 0 ? "wins" : value == 0 ? "draws" : "loses";
}

Fault check_optimal(const Board& board, Square played, WatchedSearch* search) {
  const int best = search->value(board);
  const int value = value_of_move(board, played, search);
  if (value == best) return std::nullopt;
  std::vector<Square> better;
  for (const Square square : board.empty_squares()) {
    if (value_of_move(board, square, search) == best) better.push_back(square);
  }
  return cat(side_name(board.to_move()), " played ", played, " and ",
             outcome_verb(value), "; ", common::in_words(better, "or"), ' ',
             outcome_verb(best));
}

Fault check_turn(const Board& before, const Board& after,
                 WatchedSearch* search) {
  if (before.is_over()) return "the game was already over";
  std::vector<Square> changed;
  for (Square square = 0; square < kSquares; ++square) {
    if (before.at(square) == after.at(square)) continue;
    if (before.at(square) != Mark::kNone) {
      return cat("square ", square, " lost its ", side_name(before.at(square)));
    }
    changed.push_back(square);
  }
  if (changed.empty()) return "the board did not change";
  if (changed.size() > 1) {
    return cat("squares ", common::in_words(changed, "and"),
               " were marked at once; expected a board after each move");
  }
  const Square played = changed[0];
  const Mark side = before.to_move();
  if (after.at(played) != side) {
    return cat(side_name(after.at(played)), " played ", played, ", but it was ",
               side_name(side), "'s turn");
  }
  return side == Mark::kO ? check_optimal(before, played, search)
                          : std::nullopt;
}

Fault check_play(const Boards& game, WatchedSearch* search) {
  Board board;
  for (size_t i = 0; i < game.size(); board = game[i++]) {
    if (const Fault fault = check_turn(board, game[i], search))
      return cat("move ", i + 1, ": ", *fault);
  }
  if (board.is_over()) return std::nullopt;
  return cat("move ", game.size() + 1,
             ": it is missing; the game is not over, and ",
             side_name(board.to_move()), " is to play");
}

Fault check_draws(const Boards& game, int seed, Library library) {
  LibraryPlayer x(library, seed);
  for (size_t i = 0; i < game.size(); i += 2) {
    const Board before = i == 0 ? Board() : game[i - 1];
    const Square drawn = x.choose(before);
    if (game[i].at(drawn) == Mark::kX) continue;
    Square played = 0;
    while (game[i].at(played) == before.at(played)) ++played;
    return cat("seed: move ", i + 1, ": X played ", played,
               ", but the seed draws ", drawn);
  }
  return std::nullopt;
}

Fault check_seed(const Boards& game, int seed, std::optional<Library> library) {
  Fault fault = check_draws(game, seed, library.value_or(Library::kNative));
  if (!fault || library) return fault;
  for (int other = 0; other < static_cast<int>(Library::kNative); ++other) {
    if (!check_draws(game, seed, static_cast<Library>(other)))
      return std::nullopt;
  }
  return *fault + " here, and no other library of --rand gives this game";
}

// A game may start with an empty board, and another may follow its end.
std::vector<Boards> split_games(const Boards& boards) {
  std::vector<Boards> games(1);
  bool at_start = true;
  for (const Board& board : boards) {
    const int marks = kSquares - board.count(Mark::kNone);
    if (marks <= 1 && !games.back().empty() && games.back().back().is_over()) {
      games.emplace_back();
      at_start = true;
    }
    if (!std::exchange(at_start, false) || marks > 0)
      games.back().push_back(board);
  }
  return games;
}

Fault check_move(const Board& board,
                 const std::optional<common::Numbers>& answer,
                 WatchedSearch* search) {
  if (board.is_over()) {
    return answer ? Fault("the game is over; expected None") : std::nullopt;
  }
  if (!answer) return "the answer is None, but the game is not over";
  if (answer->size() != 1) {
    return cat("the answer has ", answer->size(),
               " numbers; expected a square");
  }
  const int64_t square = answer->front();
  if (square < 0 || square >= kSquares || board.at(square) != Mark::kNone) {
    return cat("square ", square, " is not free; expected ",
               common::in_words(board.empty_squares(), "or"));
  }
  return check_optimal(board, square, search);
}

}  // namespace

Fault check_games(std::string_view bytes, const Demands& demands,
                  WatchedSearch* search) {
  const std::vector<Boards> games = split_games(read_game(bytes));
  for (size_t i = 0; i < games.size(); ++i) {
    if (const Fault fault = check_play(games[i], search)) {
      return games.size() == 1 ? *fault : cat("game ", i + 1, ": ", *fault);
    }
  }
  Fault fault = demands.strict
                    ? common::check_format(bytes, write_game(games[0]))
                    : std::nullopt;
  for (const Boards& game : games) {
    if (!fault && demands.seed)
      fault = check_seed(game, *demands.seed, demands.library);
  }
  return fault;
}

Fault check_moves(std::string_view bytes, const Board& board,
                  WatchedSearch* search, bool strict) {
  return common::check_lists(
      bytes, {"the square", 1, 0, {}, 99}, strict,
      [&](const auto& answer) { return check_move(board, answer, search); });
}

}  // namespace tictactoe
