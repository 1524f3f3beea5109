// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/tools/play.h"

#include <string>

#include "common/text/numbers.h"
#include "common/text/strings.h"
#include "common/tools/output.h"
#include "common/tools/prompt.h"

namespace tictactoe {
namespace {

std::optional<Square> ask_square(const Board& board) {
  const std::string choices = common::in_words(board.empty_squares(), "or");
  return common::ask<Square>(
      common::cat("Your move (", choices, "): "), [&](std::string_view reply) {
        const common::Numbers typed = common::read_numbers(reply, "The square");
        for (const Square square : board.empty_squares()) {
          if (typed == common::Numbers{square}) return square;
        }
        throw common::BadInput(common::cat("The free squares are ", choices));
      });
}

}  // namespace

void play_person(Board board, WatchedSearch* search) {
  const Mark person = board.to_move();
  common::note(common::cat("You are ", side_name(person),
                           ". The squares are\n6,7,8\n3,4,5\n0,1,2\n"));
  if (board.count(Mark::kNone) < kSquares) {
    common::print(write_game({board}) + '\n');
  }
  while (!board.is_over()) {
    const Mark side = board.to_move();
    const std::optional<Square> square =
        side == person ? ask_square(board) : search->best_move(board);
    if (!square) return;
    board = board.after(*square);
    common::print(common::cat(side_name(side), " plays ", *square, ".\n",
                              write_game({board}), '\n'));
  }
  common::print(board.has_line(Mark::kX)   ? "X wins.\n"
                : board.has_line(Mark::kO) ? "O wins.\n"
                                           : "It is a draw.\n");
}

}  // namespace tictactoe
