// Copyright 2026 The ai-course-solvers contributors.
#include "nim/tools/play.h"

#include "common/games/prompt.h"
#include "common/output.h"
#include "common/read/lists.h"
#include "nim/tools/check.h"

namespace nim {
namespace {

std::optional<Move> ask_move(const Piles& piles) {
  std::optional<Move> move;
  common::ask("Your move (tokens, then pile): ", [&](std::string_view reply) {
    const common::Numbers typed = common::read_numbers(reply, "the move");
    if (const common::Fault fault = check_legal(piles, typed))
      throw common::BadInput(*fault);
    move = {typed[0], static_cast<int>(typed[1])};
  });
  return move;
}

}  // namespace

void play_person(Piles piles, Rules rules, Agent* agent) {
  common::note(
      common::cat("Piles are numbered from 0. Taking the last token ",
                  rules == Rules::kNormal ? "wins." : "loses.",
                  "\nTo take 2 from pile 0, type 2 0. Type q to stop."));
  common::print(common::cat("The piles are ", write_piles(piles), ".\n"));
  bool persons_turn = true;
  for (; !is_over(piles); persons_turn = !persons_turn) {
    const std::optional<Move> move =
        persons_turn ? ask_move(piles) : agent->choose(piles);
    if (!move) return;
    piles = result(piles, *move);
    common::print(common::cat(persons_turn ? "You take " : "The agent takes ",
                              move->tokens, " from pile ", move->pile,
                              ", leaving ", write_piles(piles), ".\n"));
  }
  const bool person_wins = persons_turn == (rules == Rules::kMisere);
  common::print(person_wins ? "You win.\n" : "The agent wins.\n");
}

}  // namespace nim
