// Copyright 2026 The ai-course-solvers contributors.
// `trace` reads a constraint problem as it is printed, or says why it cannot.
#include <string>

#include "tests/trace/run_trace.h"

namespace tests::traces {

constexpr char kNumbers[] = "X Y Z = {1..3}\n";
constexpr char kTruths[] = "A B C = {false, true}\n";

void expect_same_solutions(const std::string& typed, const std::string& plain) {
  const Result result = trace("csp", typed, "--all");
  INFO(typed, "\n", result.err);
  CHECK_EQ(result.exit, 0);
  CHECK_EQ(result.out, trace("csp", plain, "--all").out);
}

TEST_SUITE("trace") {
  TEST_CASE("a domain has the values that its writer meant") {
    std::string file;
    std::string domains = "domains:";
    int count = 0;
    for (const auto& [typed, values] : Pairs{{"1-4", "1,2,3,4"},
                                             {"1 - 3", "1,2,3"},
                                             {"1–3", "1,2,3"},
                                             {"1 -3", "1,-3"},
                                             {"-3--1", "-3,-2,-1"},
                                             {"0, 1, ..., 3", "0,1,2,3"},
                                             {"1,…,3", "1,2,3"},
                                             {"1, 3..5", "1,3,4,5"},
                                             {"1...2, 5...6", "1,2,5,6"},
                                             {"2, 1,", "2,1"},
                                             {"in, out", "in,out"}}) {
      file += cat('X', ++count, " = {", typed, "}\n");
      domains += cat(" X", count, "={", values, '}');
    }
    CHECK(contains(trace("csp", file, "--method ac3").out, domains + '\n'));
  }

  TEST_CASE("the variables may be declared in any of the printed ways") {
    for (const char* typed :
         {"X1 = {1, 2}, X2 ∈ {1, 2}, X1 ≠ X2", "Let X₁, X₂ in {1, 2}\nX₁ != X2",
          "var X1 X2: {1 2}\nX1 != X2",
          "VARIABLE X1, X2\ndomain = {1, 2}\nconstraint X1 != X2",
          "Variables\nX1,\nX2\nDomains\n{1, 2}\nConstraints\nX1 != X2",
          "Variables: X2, X1\nDomains:\nX1 = {1, 2}\nX2 = {1, 2}\nX1 != X2",
          "Variables: X1 and X2.\nX1 X2 = {1, 2}\nX1 != X2",
          "Variable ordering\nVariables: X1 X2\nDomain: {1, 2}\nX1 != X2",
          "Constraint problem 3\nX1 X2 = {1, 2} // 2 values\nX1 != X2 // easy",
          "5. A 2×2 CSP\n• Variables and Domains:\nX1 X2 = {1, 2}\n"
          "• Constraints:\n// X1 is first\n• X1 ≠ X2"})
      expect(
          cat("printf %s ", quoted(typed), " | \"$BUILT/trace\" csp - --all"),
          "X1=1 X2=2\nX1=2 X2=1\n");
    CHECK_EQ(trace("csp", "Domain, var = {1, 2}\nDomain < var", "--all").out,
             "Domain=1 var=2\n");
  }

  TEST_CASE("a constraint means the same however it is spelled") {
    for (const auto& [typed, plain] :
         Pairs{{"X×Y = 2·Z", "X * Y = 2 * Z"},
               {"||X − 2| − |Y|| = 1 || |Z| = 2",
                "abs(abs(X - 2) - abs(Y)) = 1 or abs(Z) = 2"},
               {"[X + Y] * Z == 4", "(X + Y) * Z = 4"},
               {"1 < X ≤ Y = Z", "1 < X and X <= Y and Y = Z"},
               {"X\u0338= Y, Y =\u0338 Z", "X != Y\nY != Z"},
               {"Alldiff(X, Y, Z)", "X != Y\nX != Z\nY != Z"},
               {"(X, Y) ∈ {(1, 2), (2, 3)}, Z > X", "Y = X + 1\nZ > X"}})
      expect_same_solutions(kNumbers + typed, kNumbers + plain);
    for (const auto& [typed, plain] :
         Pairs{{"A & !B | ~C && A", "A and not B or not C and A"},
               {"A => B <=> ¬C ⇐⇒ A", "((A -> B) <-> not C) <-> A"}})
      expect_same_solutions(kTruths + typed, kTruths + plain);
  }

  TEST_CASE("each link of a chain has arcs of its own") {
    CHECK(contains(
        trace("csp", "X1 X2 X3 = {1..3}\nX₁ < X₂ < X₃", "--method ac3").out,
        "\n3\tX2 -> X3\tX2 < X3\tX2={2}\tX1 -> X2\n"));
  }

  TEST_CASE("a variable that is in no constraint is named") {
    CHECK_EQ(trace("csp", cat(kNumbers, "Y > 1"), "--count").err,
             "trace: X and Z are in no constraint\n");
  }

  TEST_CASE("text that has two readings is refused") {
    for (const auto& [file, cause] :
         Pairs{{"X = {Mon AM, Tue PM}", "'Mon AM, Tue', which has both"},
               {"Colours X, Y = {R, G}", "both commas and bare spaces"},
               {"X = {Red}\nY = {red}", "f:2: the values 'Red' and 'red'"},
               {"X = {1, 3, ..., 9}", "could skip values"},
               {"Domain of X = {1}\nX = 1", "'of' stands where"},
               {"Variables = {A, B}", "'Variables' stands where"},
               {"- X = {1}", "bullet"},
               {cat(kNumbers, "– X < Y"), "bullet"},
               {cat(kNumbers, "Y = X // (Z + 1)"), "division"},
               {cat(kNumbers, "X ≠ Y ≠ Z"), "'≠' twice in a row"},
               {cat(kNumbers, "1 <= X, Y < 3"), "meant for both"},
               {cat(kTruths, "A, B = false"), "'A' may belong"},
               {cat(kTruths, "A -> B, ¬C"), "'¬C' may belong"}})
      expect_refusal("csp", file, cause);
  }

  TEST_CASE("trace names what is wrong with a constraint problem") {
    const std::string domains = cat(kNumbers, "C = {R, G}\n");
    for (const auto& [file, cause] :
         Pairs{{domains + "X < W", "f:3: 'W' is neither"},
               {domains + "X = R", "a number is compared with a name"},
               {domains + "C ≤ C", "'≤' needs a number"},
               {domains + "X + 1", "'X + 1' is only a number"},
               {domains + "X ÷ Y = Z", "found '÷'"},
               {domains + "X < Y Z", "found 'Z'"},
               {domains + "X < 1,000", "thousands"},
               {domains + "X < 10₂", "found '₂'"},
               {domains + "(X, Y, Z) in {(1, 2, 3)}", "expected pairs"},
               {domains + "Part two", "f:3: "},
               {domains + "X < 2\nW = {1}", "all the domains first"},
               {domains + "X = {2}", "already"},
               {domains + std::string(17, '(') + 'X', "limit of 16"},
               {domains + "X = " + std::string(999, '-') + 'Y', "limit of 200"},
               {domains + "X * 999999999 * 999999999 * 9 = 0", "64 bits"},
               {"X < Y\n" + domains, "f:1: found 'X < Y'; expected a domain"},
               {"W = 1..3\n" + domains, "f:1: found"},
               {"Alldiff(X, Y)\n" + domains, "f:1: found"},
               {cat("Constraints: A or B\n", kTruths), "f:1: found"},
               {"Variables: X, W\n" + domains, "f:1: 'W' has no domain"},
               {cat(kTruths, "Variables: A, B\nA"),
                "f:2: this list has no domain"},
               {"Variables: {A, B}", "Variables: X, Y"},
               {"X = {1, R}", "both"},
               {"X = {1, 1}", "twice"},
               {"X = {}", "found '}'"},
               {"X = {0..1000}", "limit of 1000 values"},
               {"Title", "no domain"}})
      expect_refusal("csp", file, cause);
  }
}

}  // namespace tests::traces
