// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/tools/check.h"

#include <vector>

#include "common/strings.h"
#include "tic-tac-toe/formats.h"
#include "tic-tac-toe/players.h"

namespace tictactoe {
namespace {

using common::cat;
using common::Fault;
using Boards = std::vector<Board>;

std::string_view outcome_verb(int value) {
  return value > 0 ? "wins" : value == 0 ? "draws" : "loses";
}

Fault check_optimal(const Board& board, Square played, const Valuer& value) {
  const int best = value(board);
  const int worth = -value(board.after(played));
  if (worth == best) return std::nullopt;
  std::vector<Square> better;
  for (const Square square : board.empty_squares()) {
    if (-value(board.after(square)) == best) better.push_back(square);
  }
  return cat(side_name(board.to_move()), " played ", played, " and ",
             outcome_verb(worth), "; ", common::in_words(better, "or"), ' ',
             outcome_verb(best));
}

Fault check_turn(const Board& before, const Board& after, const Valuer& value) {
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
  return side == Mark::kO ? check_optimal(before, played, value) : std::nullopt;
}

Fault check_play(const Boards& game, const Valuer& value) {
  Board board;
  for (size_t i = 0; i < game.size(); board = game[i++]) {
    if (const Fault fault = check_turn(board, game[i], value))
      return cat("move ", i + 1, ": ", *fault);
  }
  if (board.is_over()) return std::nullopt;
  return cat("move ", game.size() + 1,
             ": it is missing; the game is not over, and ",
             side_name(board.to_move()), " is to play");
}

Fault check_draws(const Boards& game, int seed, Library library) {
  RandomPlayer x(seed, library);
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

Fault check_move(const Board& board,
                 const std::optional<common::Numbers>& answer,
                 const Valuer& value) {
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
  return check_optimal(board, square, value);
}

}  // namespace

Fault check_game_file(std::string_view bytes, const Demands& demands,
                      const Valuer& value) {
  Boards game = read_game(bytes);
  // A game may start with an empty board.
  if (game[0].count(Mark::kNone) == kSquares) game.erase(game.begin());
  Fault fault = check_play(game, value);
  if (!fault && demands.seed)
    fault = check_seed(game, *demands.seed, demands.library);
  if (!fault && demands.strict)
    fault = common::check_format(bytes, write_game(game));
  return fault;
}

Fault check_move_file(std::string_view bytes, const Board& board, bool strict,
                      const Valuer& value) {
  const std::optional<common::Numbers> answer = common::read_answer(bytes, {1});
  Fault fault = check_move(board, answer, value);
  if (fault || !strict) return fault;
  return common::check_format(
      bytes, answer ? cat(answer->front(), '\n') : cat(common::kNone, '\n'));
}

}  // namespace tictactoe
