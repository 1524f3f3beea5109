// Copyright 2026 The ai-course-solvers contributors.
#include "nim/tools/check.h"

#include <string>
#include <vector>

#include "common/strings.h"
#include "nim/formats.h"
#include "nim/nimsum.h"

namespace nim {

using common::cat;
using common::Fault;

Fault check_legal(const Piles& piles, const common::Numbers& numbers) {
  if (numbers.size() != 2) {
    return cat("the move has ", common::counted(numbers.size(), "number"),
               "; expected two, (tokens,pile)");
  }
  const int64_t tokens = numbers[0];
  const int64_t pile = numbers[1];
  if (pile < 0 || pile >= static_cast<int64_t>(piles.size())) {
    return cat("there is no pile ", pile, "; expected 0 to ", piles.size() - 1);
  }
  if (tokens < 1) {
    return cat("the move takes ", tokens, " tokens; expected at least 1");
  }
  if (tokens > piles[pile]) {
    return cat("the move takes ", tokens, " from pile ", pile,
               ", which has only ", piles[pile]);
  }
  return std::nullopt;
}

Fault check_move(const Piles& piles, Rules rules,
                 const std::optional<common::Numbers>& answer) {
  if (is_over(piles)) {
    return answer ? Fault("no tokens are left; expected None") : std::nullopt;
  }
  if (!answer) return "the answer is None, but there are tokens to take";
  if (Fault fault = check_legal(piles, *answer)) return fault;
  const Move move{(*answer)[0], static_cast<int>((*answer)[1])};
  const Piles left = result(piles, move);
  if (!is_winning(piles, rules) || !is_winning(left, rules)) {
    return std::nullopt;
  }
  std::vector<std::string> winners;
  for (const Move winner : winning_moves(piles, rules)) {
    winners.push_back(write_move(winner));
  }
  return cat("the move ", write_move(move), " leaves ", write_piles(left),
             " and loses; ", common::in_words(winners, "or"), " wins");
}

Fault check_file(const Piles& piles, Rules rules, std::string_view bytes,
                 bool strict) {
  const std::optional<common::Numbers> answer =
      common::read_answer(bytes, kMoveShape);
  Fault fault = check_move(piles, rules, answer);
  if (fault || !strict) return fault;
  return common::check_format(
      bytes, answer ? cat('(', common::join(*answer, ","), ")\n")
                    : cat(common::kNone, '\n'));
}

}  // namespace nim
