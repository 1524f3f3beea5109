// Copyright 2026 The ai-course-solvers contributors.
#include "tic-tac-toe/tools/play.h"

#include <unistd.h>

#include <string>

#include "common/games/prompt.h"
#include "common/output.h"
#include "common/read/lists.h"
#include "common/strings.h"

namespace tictactoe {
namespace {

std::optional<Square> ask_square(const Board& board) {
  const std::string choices = common::in_words(board.empty_squares(), "or");
  std::optional<Square> chosen;
  common::ask(
      common::cat("Your move (", choices, "): "), [&](std::string_view reply) {
        const common::Numbers typed = common::read_numbers(reply, "The square");
        for (const Square square : board.empty_squares()) {
          if (typed == common::Numbers{square}) chosen = square;
        }
        if (!chosen)
          throw common::BadInput(common::cat("The free squares are ", choices));
      });
  return chosen;
}

// The board with the numbers of its squares beside it.
std::string numbered(const Board& board) {
  const std::string name = write_position(board);
  const auto row = [&](int at) {
    return common::join(name.substr(at, 3), " ");
  };
  return common::cat("\n  ", row(0), "     6 7 8\n  ", row(4), "     3 4 5\n  ",
                     row(8), "     0 1 2\n\n");
}

}  // namespace

void play_person(Board board, Agent* agent) {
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
        side == person ? ask_square(board) : agent->choose(board);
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
