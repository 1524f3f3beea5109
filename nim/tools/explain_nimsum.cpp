// Copyright 2026 The ai-course-solvers contributors.
#include "nim/tools/explain_nimsum.h"

#include <string>

#include "common/output.h"
#include "common/strings.h"
#include "nim/formats.h"
#include "nim/nimsum.h"

namespace nim {
namespace {

std::string binary(int64_t number, int width) {
  std::string bits;
  while (width-- > 0) bits += (number >> width & 1) != 0 ? '1' : '0';
  return bits;
}

}  // namespace

void explain_nimsum(const Piles& piles, Rules rules) {
  using common::cat;
  using common::note;
  int width = 1;
  for (const int64_t tokens : piles) {
    while (tokens >> width != 0) ++width;
  }
  note(cat("Add the piles of ", write_piles(piles),
           " in binary, without carrying:"));
  for (size_t pile = 0; pile < piles.size(); ++pile) {
    note(cat("  ", binary(piles[pile], width), "  pile ", pile, " has ",
             piles[pile]));
  }
  note(cat("  ", binary(nim_sum(piles), width), "  the nim-sum is ",
           nim_sum(piles)));
  const std::optional<Move> move = nimsum(piles, rules);
  if (!move) return note("No tokens are left, so there is no move.");
  if (!is_winning(piles, rules)) {
    return note(cat(is_misere_ending(piles, rules)
                        ? "An odd number of single tokens loses in misere play"
                        : "A nim-sum of 0 loses against best play",
                    ", so play the first legal move: ", move_in_words(*move),
                    '.'));
  }
  const Piles left = result(piles, *move);
  note(cat("So ", move_in_words(*move), ". That leaves ", write_piles(left),
           is_misere_ending(left, rules)
               ? ": an odd number of single tokens, and the opponent takes the "
                 "last."
               : ", whose nim-sum is 0: a lost position for the opponent."));
}

}  // namespace nim
