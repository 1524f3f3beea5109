// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/tools/check.h"

#include <string>
#include <vector>

#include "common/text/strings.h"
#include "tic-tac-toe/tools/read.h"

namespace tictactoe {
namespace {

using common::cat;
using common::Fault;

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
                 std::optional<RandomPlayer>* x, WatchedSearch* search) {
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
  if (side == Mark::kO) return check_optimal(before, played, search);
  const Square drawn = *x ? (*x)->choose(before) : played;
  if (played == drawn) return std::nullopt;
  return cat("X played ", played, ", but the seed draws ", drawn);
}

}  // namespace

Fault check_game(const std::vector<Board>& boards, std::optional<int> seed,
                 WatchedSearch* search) {
  std::optional<RandomPlayer> x;
  if (seed) x.emplace(*seed);
  Board board;
  int moves = 0;
  for (size_t i = 0; i < boards.size(); ++i) {
    if (i == 0 && boards[i].count(Mark::kNone) == kSquares) continue;
    ++moves;
    if (const Fault fault = check_turn(board, boards[i], &x, search)) {
      return cat("move ", moves, ": ", *fault);
    }
    board = boards[i];
  }
  if (board.is_over()) return std::nullopt;
  return cat("move ", moves + 1, ": it is missing; the game is not over, and ",
             side_name(board.to_move()), " is to play");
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

}  // namespace tictactoe
