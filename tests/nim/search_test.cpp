// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "common/random.h"
#include "nim/game.h"
#include "nim/nimsum.h"
#include "nim/search_size.h"
#include "nim/tools/check.h"
#include "tests/support/expect.h"

namespace tests::piles {

using nim::Move;
using nim::Piles;
using nim::Rules;

// Bouton's theorem.
bool wins(const Piles& piles, Rules rules) {
  int64_t sum = 0;
  for (const int64_t tokens : piles) sum ^= tokens;
  const bool all_small = *std::max_element(piles.begin(), piles.end()) <= 1;
  return (sum != 0) != (rules == Rules::kMisere && all_small);
}

// Each legal move, in order, and whether it wins.
std::vector<std::pair<Move, bool>> outcomes(const Piles& piles, Rules rules) {
  std::vector<std::pair<Move, bool>> moves;
  for (int pile = 0; pile < static_cast<int>(piles.size()); ++pile) {
    for (int64_t tokens = 1; tokens <= piles[pile]; ++tokens) {
      Piles left = piles;
      left[pile] -= tokens;
      moves.push_back({{tokens, pile}, !wins(left, rules)});
    }
  }
  return moves;
}

void check_agents(const Piles& piles, Rules rules) {
  INFO(common::join(piles, ","));
  const auto moves = outcomes(piles, rules);
  std::optional<Move> first;
  if (!moves.empty()) first = moves[0].first;
  for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
    if (move->second) first = move->first;
  }
  REQUIRE((nim::minimax(piles, rules) == first));
  REQUIRE((nim::alphabeta(piles, rules) == first));
  REQUIRE((nim::nimsum(piles, rules) == first));
  for (const auto& [move, is_winning] : moves) {
    const bool passed =
        !nim::check_move(piles, rules, common::Numbers{move.tokens, move.pile});
    REQUIRE_EQ(passed, (is_winning || !wins(piles, rules)));
  }
}

TEST_SUITE("nim") {
  TEST_CASE("the agents and the checker follow the nim-sum on piles up to 7") {
    for (int number = 0; number < 512; ++number) {
      for (const Rules rules : {Rules::kNormal, Rules::kMisere}) {
        check_agents({number / 64, number / 8 % 8, number % 8}, rules);
      }
    }
  }

  TEST_CASE("and on other numbers of piles") {
    common::Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
      Piles piles(1 + random.below(6));
      for (int64_t& tokens : piles) tokens = random.below(5);
      check_agents(piles, trial % 2 == 0 ? Rules::kNormal : Rules::kMisere);
    }
    check_agents({40, 35, 30}, Rules::kNormal);
  }

  TEST_CASE(
      "the plain tree of (2,3,5) has 63,282 nodes, as counted beforehand") {
    const Result plain = run("nim 2 3 5 --agent minimax --no-memo --stats");
    CHECK_EQ(plain.out, "(4,2)\n");
    CHECK_EQ(statistic(plain, "nodes"), 63282);
    CHECK_EQ(nim::plain_tree_size({2, 3, 5}), doctest::Approx(63282));
    CHECK_LT(statistic(run("nim 2 3 5 --no-memo --stats"), "nodes"), 63282);
  }

  TEST_CASE("the functions refuse bad piles") {
    CHECK_THROWS_AS(nim::minimax({2, -1}), std::invalid_argument);
    CHECK_THROWS_AS(nim::alphabeta({}), std::invalid_argument);
    CHECK_THROWS_AS(nim::alphabeta({1000, 1000, 1000}), common::LimitReached);
  }
}

}  // namespace tests::piles
