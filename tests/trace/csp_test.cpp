// Copyright 2026 The ai-course-solvers contributors.
// The methods of `trace csp`, against an oracle and against known keys.
#include <string>
#include <vector>

#include "common/random.h"
#include "tests/trace/csp_oracle.h"
#include "tests/trace/run_trace.h"

namespace tests::traces {

void check_ac3(const RandomCsp& csp) {
  const Result result = trace("csp", csp.text, "--method ac3");
  const Domains left = arc_consistent(csp, false);
  if (has_empty(left)) {
    CHECK(contains(result.out, "\nsolution: None\n"));
    return;
  }
  std::string line = "\ndomains:";
  bool is_decided = true;
  for (size_t x = 0; x < left.size(); ++x) {
    line += ' ' + write_domain(x, left[x]);
    is_decided &= left[x].size() == 1;
  }
  CHECK(contains(result.out, line + '\n'));
  CHECK_EQ(result.exit, is_decided ? 0 : 3);
  CHECK_EQ(contains(result.err, "would leave smaller domains"),
           arc_consistent(csp, true) != left);
}

// Returns how many solutions there are.
size_t check_all_solutions(const RandomCsp& csp) {
  std::vector<const Rule*> rules;
  for (const Rule& rule : csp.rules) rules.push_back(&rule);
  const std::vector<Numbers> solutions = solutions_of(rules, csp.domains);
  std::string lines;
  for (const Numbers& values : solutions) lines += write_values(values) + '\n';
  const Result all = trace("csp", csp.text, "--all");
  CHECK_EQ(all.out, lines);
  CHECK_EQ(all.exit, solutions.empty() ? 1 : 0);
  CHECK_EQ(trace("csp", csp.text, "--count").out, cat(solutions.size(), '\n'));
  return solutions.size();
}

// Each eight problems of a kind try all the pairs of --order and --values.
void check_seeded_csps(int count) {
  constexpr const char* kOrders[] = {"file", "mrv", "degree", "mrv,degree"};
  common::Random random(8);
  int solvable = 0;
  for (int trial = 0; trial < count; ++trial) {
    const bool is_binary = trial / 8 % 2 == 0;
    const RandomCsp csp(is_binary, &random);
    const std::string order = kOrders[trial % 4];
    const std::string values = trial % 8 < 4 ? "file" : "lcv";
    INFO(csp.text);
    const bool has_solution = check_all_solutions(csp) > 0;
    solvable += has_solution;
    for (const std::string method :
         {"backtrack", "backjump", "forward", "mac"}) {
      if (method == "mac" && !is_binary) continue;
      const std::string options =
          cat("--method ", method, " --order ", order, " --values ", values);
      INFO(options);
      const Result result = trace("csp", csp.text, options);
      CHECK_EQ(result.out.substr(result.out.find('\n') + 1),
               SearchOracle(csp, method, order, values).key());
      CHECK_EQ(result.exit, has_solution ? 0 : 1);
    }
    if (is_binary) check_ac3(csp);
  }
  CHECK_GT(solvable, count / 5);
  CHECK_LT(solvable, count);
}

// With a `between` of a new line, each pair of queens has two constraints.
std::string queens(int count, const char* between) {
  std::string text;
  for (int a = 1; a <= count; ++a) text += cat('Q', a, " = {1..", count, "}\n");
  for (int a = 1; a <= count; ++a) {
    for (int b = a + 1; b <= count; ++b)
      text += cat('Q', a, " != Q", b, between, "|Q", a, " - Q", b,
                  "| != ", b - a, '\n');
  }
  return text;
}

TEST_SUITE("trace") {
  TEST_CASE("each method of csp gives the oracle's rows") {
    check_seeded_csps(16);
  }

  TEST_CASE("and it does so on many more problems [long]") {
    check_seeded_csps(480);
  }

  TEST_CASE("each method of csp shows its steps") {
    const std::string chain = "X Y Z = {3, 1, 2}\nX < Y\nY < Z\n";
    CHECK_EQ(trace("csp", chain).out,
             "step\tvariable\trejected\tvalue\tassignment\n1\tX\t\t3\tX=3\n"
             "2\tY\t3 (X < Y), 1 (X < Y), 2 (X < Y)\tnone: back to "
             "X\tX=3\n3\tX\t3 (failed)\t1\tX=1\n4\tY\t\t3\tX=1 Y=3\n"
             "5\tZ\t3 (Y < Z), 1 (Y < Z), 2 (Y < Z)\tnone: back to Y\tX=1 "
             "Y=3\n6\tY\t3 (failed), 1 (X < Y)\t2\tX=1 Y=2\n"
             "7\tZ\t\t3\tX=1 Y=2 Z=3\nsolution: X=1 Y=2 Z=3\n");
    CHECK_EQ(trace("csp", chain, "--method forward").out,
             "step\tvariable\trejected\tvalue\tdomains\n1\tX\t3 (leaves Y no "
             "value)\t1\tY={3,2} Z={3,1,2}\n"
             "2\tY\t3 (leaves Z no value)\t2\tZ={3}\n3\tZ\t\t3\t\nsolution: "
             "X=1 Y=2 Z=3\n");
    const Result undecided =
        trace("csp", "X Y = {1..3}\nX < Y\nX != 3", "--method ac3");
    CHECK_EQ(undecided.out,
             "step\trevised\tconstraint\tresult\tqueued again\n1\tX\tX != "
             "3\tX={1,2}\t\n2\tX -> Y\tX < Y\tno change\t\n"
             "3\tY -> X\tX < Y\tY={2,3}\t\ndomains: X={1,2} Y={2,3}\nsolution: "
             "undecided\n");
    CHECK_EQ(undecided.exit, 3);
    CHECK(contains(trace("csp", "X Y = {1..3}\nY > 2", "--order mrv").out,
                   "\n1\tY\t"));
    CHECK(contains(trace("csp", file_text("tests/cases/csp/colouring.txt"),
                         "--method backjump")
                       .out,
                   "7\tA3\tR (A3 != A4), G (A3 != H), B (A2 != A3)\tnone: jump "
                   "to A2\t{H, A4, A2}\n"
                   "8\tA2\tB (failed)\tnone: jump to A4\t{A1, H, A4}\n"));
  }

  TEST_CASE("ten queens have 724 solutions") {
    CHECK_EQ(trace("csp", queens(10, "\n"), "--count").out, "724\n");
  }

  TEST_CASE("MAC sees at once that a queen in the corner must fail") {
    const Result result = trace("csp", queens(4, " and "), "--method mac");
    CHECK(contains(result.out, "\n1\tQ1\t1 (leaves "));
    CHECK(contains(result.out, ")\t2\tQ2={4} Q3={1} Q4={3}\n"));
    CHECK_EQ(result.err, "");
    CHECK(contains(trace("csp", queens(4, "\n"), "--method mac").err, "'and'"));
  }

  TEST_CASE("ac3 says when joined constraints would leave less") {
    const Result apart =
        trace("csp", "X Y = {1..3}\nX != Y\n|X - Y| != 1", "--method ac3");
    CHECK(contains(apart.out, "domains: X={1,2,3} Y={1,2,3}\n"));
    CHECK(contains(apart.err, "with 'and' between them"));
    const Result joined =
        trace("csp", "X Y = {1..3}\nX != Y and |X - Y| != 1", "--method ac3");
    CHECK(contains(joined.out, "domains: X={1,3} Y={1,3}\n"));
    CHECK_EQ(joined.err, "");
    CHECK_EQ(trace("csp", queens(4, "\n"), "--method ac3").err, "");
  }

  TEST_CASE("ac3 and mac refuse a constraint on three variables") {
    for (const char* method : {"--method ac3", "--method mac"})
      expect_refusal("csp", "X Y Z = {1..3}\nX + Y = Z",
                     "use --method backtrack", method);
  }

  TEST_CASE("a domain that is empty from the start ends the search") {
    for (const char* method : {"--method forward", "--method mac"}) {
      CHECK_EQ(trace("csp", "X Y = {1, 2}\nY > 2", method).out,
               "step\tvariable\trejected\tvalue\tdomains\n"
               "1\tY\t\tnone\tX={1,2} Y={}\nsolution: None\n");
    }
  }

  TEST_CASE("a key shows 10,000 rows, and then the result") {
    const Result result =
        trace("csp", "A B C D E = {1..9}\nA + B + C + D + E = 45");
    CHECK_EQ(result.exit, 0);
    CHECK_EQ(common::count_of(result.out, "\n"), 10'002);
    CHECK(contains(result.out, "\nsolution: A=9 B=9 C=9 D=9 E=9\n"));
    CHECK(contains(result.err, "only its first 10000 rows"));
  }
}

}  // namespace tests::traces
