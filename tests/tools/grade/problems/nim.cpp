// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <array>
#include <string>

#include "nim/formats.h"
#include "nim/game.h"
#include "nim/nimsum.h"
#include "nim/search_size.h"
#include "nim/tools/check.h"
#include "tests/tools/grade/judge/last_answer.h"
#include "tests/tools/grade/problems/handouts.h"

namespace grade {
namespace {

using common::cat;

// The problems with an even index. None has a larger tree than the example,
// which plain minimax has to search in full.
constexpr std::array<std::array<int, 3>, 10> kPositions = {{
    {2, 3, 5},  // the example
    {0, 3, 3},  // It is lost, and the first pile is empty.
    {0, 5, 6},  // A search that stops early or prunes wrongly misses this win,
    {4, 1, 4},  // or else one of the next four.
    {2, 4, 1},
    {6, 0, 4},
    {6, 5, 0},
    {2, 2, 0},  // It is lost, and the last pile is empty.
    {0, 1, 0},  // There is only one move.
    {3, 2, 1},  // It is lost.
}};

// An ending with one pile of five to eleven tokens, and others of one or none.
// Its one winning move takes at least four. That move loses if the last token
// loses, and is illegal if a turn takes at most three. Half of the problems are
// endings, so a program for either of those games gets half marks at most.
nim::Piles ending(size_t number, common::Random* random) {
  nim::Piles piles(3, random->below(2));
  const size_t large = number % 3;
  if (number % 2 == 0) piles[(large + 1 + random->below(2)) % 3] ^= 1;
  // Each of the three piles has two digits in one problem.
  piles[large] = number / 3 == 1 ? 10 + random->below(2) : 5 + random->below(4);
  return piles;
}

Problem nim_problem(const nim::Piles& piles) {
  const std::optional<nim::Move> move = nim::nimsum(piles);
  if (piles.size() != 3 || !move)
    throw common::BadInput("expected three piles, not all of them empty");
  Problem problem;
  problem.find_answer = [](std::string_view output) {
    return last_list(output, nim::kMoveShape);
  };
  problem.judge = [piles](std::string_view bytes, bool strict) {
    return nim::check_file(piles, nim::Rules::kNormal, bytes, strict);
  };
  problem.right_answer = nim::write_move(*move);
  problem.tests = "a position with a winning move";
  if (!nim::is_winning(piles, nim::Rules::kNormal)) {
    problem.tests = "a lost position";
    problem.right_answer += ", or any other legal move, since they all lose";
  }
  problem.arguments = {cat(piles[0]), cat(piles[1]), cat(piles[2])};
  problem.call = nim::write_piles(piles);
  // The same piles in another order, unless that would take long.
  problem.earlier_call =
      nim::write_piles(nim::plain_tree_size(piles) < 20'000
                           ? nim::Piles{piles[1], piles[2], piles[0]}
                           : nim::Piles{0, 0, 1});
  return problem;
}

}  // namespace

Handout nim_handout() {
  Handout handout;
  handout.assignment.stem = "nim";
  handout.assignment.telltale = "minimax|piles";
  handout.assignment.functions = {"minimax", "alphabeta"};
  handout.assignment.result_type = "tuple";
  handout.make = [](size_t index, common::Random* random) {
    if (index % 2 == 1) {
      const nim::Piles piles = ending(index / 2, random);
      const bool is_long = *std::max_element(piles.begin(), piles.end()) > 9;
      return testing(
          is_long ? "a pile of ten or more" : "an ending with one large pile",
          nim_problem(piles));
    }
    if (index / 2 < kPositions.size()) {
      const auto& piles = kPositions[index / 2];
      const Problem problem = nim_problem({piles.begin(), piles.end()});
      return index == 0 ? testing(kExample, problem) : problem;
    }
    nim::Piles piles = {random->below(3), random->below(4),
                        1 + random->below(5)};
    random->shuffle(&piles);
    return nim_problem(piles);
  };
  // In a line of `nim --table`, the answer follows the closing bracket.
  handout.read = [](size_t, std::string_view line) {
    const size_t end = line.find(")\t");
    return nim_problem(nim::read_piles({std::string(
        end == common::kNowhere ? line : line.substr(0, end + 1))}));
  };
  return handout;
}

}  // namespace grade
