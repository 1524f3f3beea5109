// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <string>

#include "common/random.h"
#include "nim/formats.h"
#include "tests/support/disguise.h"
#include "tests/support/expect.h"

namespace tests::piles {

TEST_SUITE("nim") {
  TEST_CASE("the handout's example, however it is typed") {
    for (const char* words :
         {"2 3 5", "'(2,3,5)' --agent minimax", "--agent nimsum 2, 3, 5",
          "'[2, 3, 5]' --no-memo", "'(2,' 3, '5)'", "'piles = (2,3,5)'",
          "2 3 5 --explain"}) {
      expect(cat("nim ", words), "(4,2)\n");
    }
    expect("nim 0 0 0", "None\n", 1);
    expect("nim 0 2 2", "(1,1)\n");
    expect("nim 1 3 --misere", "(3,1)\n");
  }

  TEST_CASE("bad piles are named") {
    expect_error("nim", "pile");
    expect_error("nim 2 -3 5", "-3");
    expect_error("nim 4x", "'4x'");
    expect_error("nim 2.5", "'2.5'");
    expect_error("nim 1,000", "thousands");
    expect_error("nim 2 '3 #5' 7", "#5");
    expect_error("nim 2,,5", "missing");
    expect_error("nim 99999999999999999999", "64 bits");
    expect_error("nim $(seq 65)", "64");
  }

  TEST_CASE("a position too large to search is refused, and nimsum takes it") {
    expect_error("nim 1000 1000 1000", "--agent nimsum", 3);
    expect_error("nim 10 10 10 --no-memo --agent minimax", "--agent nimsum", 3);
    expect_error("nim 100 100 100 --agent minimax", "--agent nimsum", 3);
    CHECK_EQ(statistic(run("nim 20000 --stats"), "nodes"), 0);
    expect_error("nim 1000000000000000000 5", "--agent nimsum", 3);
    expect("nim 1000000000000000000 5 --agent nimsum",
           "(999999999999999995,0)\n");
    expect("nim $(seq 64) --agent nimsum", "(64,63)\n");
    expect("nim 3000", "(3000,0)\n");
  }

  TEST_CASE("what alpha-beta can finish is answered, and the rest is stopped") {
    CHECK_EQ(statistic(run("nim 100 100 100 --stats"), "nodes"), 570151);
    expect("nim 100 100 100", "(100,0)\n");
    expect("nim $(yes 1 | sed 24q)", "(1,0)\n");
    const Result stopped = run("nim 60 --no-memo --stats");
    CHECK_EQ(stopped.exit, 3);
    CHECK(contains(stopped.err, "--agent nimsum"));
    CHECK_EQ(statistic(stopped, "nodes"), 100'000'000);
  }

  TEST_CASE("--moves and --table") {
    expect("nim 1 2 --moves", "(1,0)\tloss\n(1,1)\twin\n(2,1)\tloss\n");
    expect("nim --table 1 | sed -n '1p;3p;$p'",
           "(0,0,1)\t(1,2)\twin\n(0,1,1)\t(1,1)\tloss\n(1,1,1)\t(1,0)\twin\n");
    CHECK_EQ(run("nim --table 5").out,
             run("nim --table 5 --agent minimax").out);
    for (const char* rules : {"", " --misere"}) {
      CHECK_EQ(run(cat("nim --table 12 --agent alphabeta", rules)).out,
               run(cat("nim --table 12 --agent minimax", rules)).out);
    }
    // There are 21^3 positions with 30 moves each, and most stop at a win.
    CHECK_LT(
        statistic(run("nim --table 20 --agent alphabeta --stats"), "nodes"),
        21 * 21 * 21 * 20);
    expect_error("nim --table 100", "million", 3);
    expect_error("nim 2000000 --moves", "million", 3);
  }

  TEST_CASE("--check names each kind of fault") {
    const Sandbox box;
    const auto verdict = [&](const std::string& text) {
      box.write("a", text);
      return box.run("nim 2 3 5 --check a").out.substr(2);
    };
    CHECK_EQ(verdict("(4, 2)\r\n"), "ok\n");
    CHECK_EQ(verdict("(1,0)"),
             "wrong\tthe move (1,0) leaves (1,3,5) and loses; (4,2) wins\n");
    CHECK(contains(verdict("(2,4)"), "no pile 4"));
    CHECK(contains(verdict("(0,1)"), "at least 1"));
    CHECK(contains(verdict("(6,2)"), "has only 5"));
    CHECK(contains(verdict("None"), "tokens to take"));
    CHECK(contains(verdict("4"), "1 number"));
  }

  TEST_CASE(
      "piles are read back from any spelling, and damage is refused or valid") {
    common::Random random(3);
    for (int trial = 0; trial < 1000; ++trial) {
      nim::Piles piles(1 + random.below(8));
      for (int64_t& tokens : piles)
        tokens = random.next() >> (5 + random.below(59));
      const std::string brackets = one_of({"()", "[]", "  "}, &random);
      const std::string text = cat(
          brackets[0],
          common::join(piles, one_of({",", ", ", " ", "\t", "\n"}, &random)),
          brackets[1]);
      REQUIRE((nim::read_piles({text}) == piles));
      expect_refused_or_valid(
          [&] { return nim::read_piles({damage(text, &random)}); },
          [](const nim::Piles& read) {
            return !read.empty() &&
                   *std::min_element(read.begin(), read.end()) >= 0;
          });
    }
  }

  TEST_CASE("--explain, --dot and --play") {
    CHECK(contains(run("nim 2 3 5 --explain").err, "take 4 from pile 2"));
    CHECK(contains(run("nim 2 3 5 --explain --agent nimsum").err,
                   "the nim-sum is 4"));
    CHECK(contains(run("nim 1 2 --dot").out, "n0 -> n4 [color=red"));
    const Result game = run("printf '9 9\\n1 0\\n' | nim 1 2 --play");
    CHECK_EQ(game.exit, 0);
    CHECK(contains(game.out + game.err, "no pile 9"));
    CHECK(contains(game.out + game.err, "agent wins"));
    CHECK_EQ(run("nim 1 2 --play").exit, 0);
  }
}

}  // namespace tests::piles
