// Copyright 2026 The ai-course-solvers contributors.
// A file that `trace` refuses is read once the message's advice is followed.
#include <string>
#include <vector>

#include "common/random.h"
#include "tests/support/disguise.h"
#include "tests/tools/trace/csp/key.h"
#include "tests/trace/run_trace.h"

namespace tests::traces {

// In the file, `typed` draws the advice, and `mended` follows it.
struct Advice {
  const char* file;  // with an @ for either of them
  const char* typed;
  const char* says;
  const char* mended;
  const char* options = "";
};

void expect_advice_works(const char* kind, const Advice& advice) {
  const auto with = [&](const char* part) {
    std::string file = advice.file;
    return file.replace(file.find('@'), 1, part);
  };
  expect_refusal(kind, with(advice.typed), advice.says, advice.options);
  const Result result = trace(kind, with(advice.mended), advice.options);
  INFO(with(advice.mended), "\n", result.err);
  CHECK_NE(result.exit, 2);
  CHECK_FALSE(result.out.empty());
}

std::string random_formula(int depth, common::Random* random) {
  const std::string denial = one_of({"", "", "¬"}, random);
  if (depth == 0) return denial + one_of({"A", "B", "C"}, random);
  const std::string left = random_formula(random->below(depth), random);
  const std::string sign = one_of({" ∧ ", " ∨ ", " -> ", " <-> "}, random);
  const std::string right = random_formula(random->below(depth), random);
  return random->below(2) == 0 ? left + sign + right
                               : cat(denial, '(', left, sign, right, ')');
}

// How many models the sentence has, or -1 if it is refused.
int64_t models_of(const std::string& sentence) {
  int64_t count = -1;
  refusal([&] {
    common::Stats stats;
    count = count_solutions(
        ::trace::csp::read_problem("A, B, C = {false, true}\n" + sentence),
        &stats);
  });
  return count;
}

TEST_SUITE("trace") {
  TEST_CASE("the advice on a constraint problem works") {
    const char* logic = "A, B, C = {false, true}\n@";
    const char* numbers = "U, V, W = {1..3}\n@";
    const char* listed = "Variables: P, Q\nDomains:\n@\nQ = {1, 2}\nP < Q";
    for (const Advice& advice : std::vector<Advice>{
             {logic, "C = A ∧ B", "C = (A and B)", "C = (A ∧ B)"},
             {logic, "C = A ∧ B", "(C = A) and B", "(C = A) ∧ B"},
             {logic, "A ∨ B = false", "<-> in place of =", "A ∨ B <-> false"},
             {logic, "(A ^ B) ∨ C", "P and Q for both", "(A and B) ∨ C"},
             {logic, "(A ⊕ B ∧ C)", "(P != Q)", "((A != B) ∧ C)"},
             {logic, "R1: ¬A", "f:2: found the label 'R1:'", "¬A"},
             {logic, "(a) A ∨ B", "found the label '(a)'", "A ∨ B"},
             {logic, "A ∨ D", "X = {false, true}", "D = {false, true}\nA ∨ D"},
             {numbers, "U < Z", "X = {1..3}", "Z = {1..3}\nU < Z"},
             {numbers, "|U^2| = V", "X * X", "|U * U| = V"},
             {numbers, "1. U < V", "f:2: found the number '1.'", "U < V"},
             {numbers, "(1) -U < V", "found the number '(1)'", "-U < V"},
             {numbers, "U < V and V < W", "at most; put each part on a line",
              "U < V\nV < W", "--method ac3"},
             {numbers, "U < V and V < W", "at most; put each part on a line",
              "U < V\nV < W", "--method mac"},
             {"@(A ∧ B) ∨ C\n¬D", "", "A, B, C, D = {false, true}",
              "A, B, C, D = {false, true}\n"},
             {"Week 1\n@P + 1 < Q", "", "P, Q = {1..3}", "P, Q = {1..3}\n"},
             {"@\nX < Y", "X, Y in [1, 5]", "f:1: found 'X, Y in [1, 5]'",
              "X, Y = {1..5}"},
             {"@\nZ = {1}\nX < Z", "X from 1 to 5",
              "f:1: found 'X from 1 to 5'", "X = {1..5}"},
             {"@X = {1, 2}\nX > 1", "1. ", "f:1: found the number '1.'", ""},
             {listed, "D(P) = {1, 2}", "f:3: found 'D(P)", "P = {1, 2}"},
             {listed, "dom(P) = 1..2", "f:3: found 'dom(P)", "P = {1..2}"}})
      expect_advice_works("csp", advice);
    // Separate lines would not help here, so they are not offered.
    expect_refusal("csp", "U, V, W = {1..3}\nU < V and V < W + U",
                   "at most; use --method", "--method ac3");
    expect_refusal("csp", "Exercise 1\nX = {1}\nX < W",
                   "(line 1 was passed over as a title)");
  }

  TEST_CASE("the advice on a graph or a tree works") {
    const char* directed = "# directed\nS - A 1\n@\nstart S\ngoal G";
    const char* plain = "S A 1\n@\nS G 5\nstart S\ngoal G";
    for (const Advice& advice : std::vector<Advice>{
             {directed, "A - G 1", "A -> B 3", "A -> G 1", "--search ucs"},
             {directed, "A - G 1", "A <-> B 3", "A <-> G 1", "--search ucs"},
             {plain, "AG 1", "f:2: found 'AG 1'; expected A B 3", "A G 1",
              "--search ucs"},
             {plain, "Part 2", "# before a remark", "# Part 2",
              "--search ucs"}})
      expect_advice_works("graph", advice);
    for (const Advice& advice : std::vector<Advice>{
             {"@", "MAX(MIN(3,12),MIN(2,4))", "only lists and numbers",
              "[[3,12],[2,4]]"},
             {"[[@,4],[6,7]]", "(1,2)", "one number for each leaf", "1"},
             {"[[@,4],[6,7]]", "(1,2)", "square brackets", "[1,2]"}})
      expect_advice_works("tree", advice);
  }

  TEST_CASE("an = between two formulas means <->, or is refused") {
    common::Random random(5);
    int refused = 0;
    for (int trial = 0; trial < 3000; ++trial) {
      std::string left = random_formula(random.below(3), &random);
      std::string right = trial % 4 == 0
                              ? one_of({"false", "true"}, &random)
                              : random_formula(random.below(3), &random);
      if (random.below(2) == 0) left.swap(right);
      const bool is_equal = random.below(2) == 0;
      const std::string typed = cat(left, is_equal ? " = " : " != ", right);
      const int64_t meant = models_of(
          cat(is_equal ? "" : "¬", "((", left, ") <-> (", right, "))"));
      INFO(typed);
      REQUIRE_EQ(
          models_of(cat('(', left, is_equal ? ") = (" : ") != (", right, ')')),
          meant);
      const int64_t found = models_of(typed);
      refused += found < 0;
      if (found >= 0) REQUIRE_EQ(found, meant);
    }
    CHECK_GT(refused, 500);
    CHECK_LT(refused, 2000);
    CHECK_EQ(models_of("A = true and B = false"), 2);
    CHECK_EQ(models_of("A = false -> B"), 6);
    CHECK_EQ(models_of("A != B and B != C"), 2);
  }
}

}  // namespace tests::traces
