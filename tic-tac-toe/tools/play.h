// Copyright 2026 The ai-course-solvers contributors.
// A person against the agent.
#pragma once

#include <unistd.h>

#include <string>

#include "common/text/numbers.h"
#include "common/tools/prompt.h"
#include "tic-tac-toe/tools/check.h"

namespace tictactoe {

inline std::optional<Square> ask_square(const Board& board) {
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

// The board with the numbers of its squares beside it.
inline std::string numbered(const Board& board) {
  const std::string name = Game::position_name(board);
  const auto row = [&](int at) {
    return common::join(name.substr(at, 3), " ");
  };
  return common::cat("\n  ", row(0), "     6 7 8\n  ", row(4), "     3 4 5\n  ",
                     row(8), "     0 1 2\n\n");
}

// A terminal shows the game for a person. A file or pipe gets a plain record.
// The person takes the side to move.
inline void play_person(Board board, WatchedSearch* search) {
  const bool on_terminal = isatty(STDOUT_FILENO) != 0;
  const auto show = [&] {
    common::print(on_terminal ? numbered(board) : write_game({board}) + '\n');
  };
  const Mark person = board.to_move();
  common::note(common::cat("You are ", side_name(person), ". Type q to stop.",
                           on_terminal ? "" : numbered(board)));
  if (on_terminal || board.count(Mark::kNone) < kSquares) show();
  while (!board.is_over()) {
    const Mark side = board.to_move();
    const std::optional<Square> square =
        side == person ? ask_square(board) : search->best_move(board);
    if (!square) return;
    board = board.after(*square);
    common::print(common::cat(
        on_terminal && side != person ? "The agent" : side_name(side),
        " plays ", *square, ".\n"));
    show();
  }
  common::print(board.has_line(Mark::kX)   ? "X wins.\n"
                : board.has_line(Mark::kO) ? "O wins.\n"
                                           : "It is a draw.\n");
}

}  // namespace tictactoe
