// Copyright 2026 The ai-course-solvers contributors.
// Bouton's rule, which solves Nim without searching.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/text/strings.h"
#include "common/tools/output.h"
#include "nim/game.h"

namespace nim {

// The exclusive-or of the piles.
inline int64_t nim_sum(const Piles& piles) {
  int64_t sum = 0;
  for (const int64_t tokens : piles) sum ^= tokens;
  return sum;
}

// Whether this is misère play and no pile has two tokens left. Then all that
// counts is how many piles there are.
inline bool is_misere_ending(const Piles& piles, Rules rules) {
  for (const int64_t tokens : piles) {
    if (tokens > 1) return false;
  }
  return rules == Rules::kMisere;
}

// Whether the player to move can force a win.
inline bool is_winning(const Piles& piles, Rules rules) {
  return (nim_sum(piles) != 0) != is_misere_ending(piles, rules);
}

// A pile has at most one winning move. The lowest pile comes first.
inline std::vector<Move> winning_moves(const Piles& piles, Rules rules) {
  std::vector<Move> moves;
  const int64_t sum = nim_sum(piles);
  for (int pile = 0; pile < static_cast<int>(piles.size()); ++pile) {
    // Leave a nim-sum of 0, or of 1 if that is a misère ending.
    for (const int64_t sum_left : {0, 1}) {
      const Move move{piles[pile] - (piles[pile] ^ sum ^ sum_left), pile};
      if (move.tokens > 0 && !is_winning(Nim::result(piles, move), rules)) {
        moves.push_back(move);
      }
    }
  }
  return moves;
}

// The move that the searches play: the first winning one, or else the first
// legal one. Nothing if no tokens are left.
inline std::optional<Move> nimsum(const Piles& piles,
                                  Rules rules = Rules::kNormal) {
  validate(piles);
  const std::vector<Move> winners = winning_moves(piles, rules);
  if (!winners.empty()) return winners.front();
  for (int pile = 0; pile < static_cast<int>(piles.size()); ++pile) {
    if (piles[pile] > 0) return Move{1, pile};
  }
  return std::nullopt;
}

inline std::string binary(int64_t number, int width) {
  std::string bits;
  while (width-- > 0) bits += (number >> width & 1) != 0 ? '1' : '0';
  return bits;
}

// Tells on standard error how the rule finds that move.
inline void explain_nimsum(const Piles& piles, Rules rules) {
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
                    ", so play the first legal move: ", Game::move_name(*move),
                    '.'));
  }
  const Piles left = Nim::result(piles, *move);
  note(cat("So ", Game::move_name(*move), ". That leaves ", write_piles(left),
           is_misere_ending(left, rules)
               ? ": an odd number of single tokens, and the opponent takes the "
                 "last."
               : ", whose nim-sum is 0: a lost position for the opponent."));
}

}  // namespace nim
