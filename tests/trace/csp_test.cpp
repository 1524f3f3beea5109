// Copyright 2026 The ai-course-solvers contributors.
// `trace csp`, against brute force and against keys that are worked out by
// hand.
#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "common/random.h"
#include "tests/trace/run_trace.h"

namespace tests::traces {

using Numbers = std::vector<int>;

// A random problem as text, and the same constraints in C++.
struct RandomCsp {
  struct Rule {
    int x;
    int y;
    std::function<bool(const Numbers&)> holds;
  };

  RandomCsp(bool is_binary, common::Random* random)
      : domains(3 + random->below(4)) {
    const int count = domains.size();
    for (int i = 0; i < count; ++i) {
      domains[i] = {-1, 0, 1, 2, 3};
      random->shuffle(&domains[i]);
      domains[i].resize(2 + random->below(3));
      text += cat('V', i, " = {", common::join(domains[i], ", "), "}\n");
    }
    for (int left = 2 + random->below(7); left > 0; --left) {
      const int x = random->below(count);
      const int y = random->below(count);
      const int z = is_binary ? x : random->below(count);
      const int k = random->below(3);
      const std::string a = cat('V', x), b = cat('V', y), c = cat('V', z);
      using V = const Numbers&;
      const std::pair<std::string, std::function<bool(V)>> kinds[] = {
          {cat(a, " != ", b, " - 1"), [=](V v) { return v[x] != v[y] - 1; }},
          {cat(a, " - ", b, " - ", c, " <= ", k),
           [=](V v) { return v[x] - v[y] - v[z] <= k; }},
          {cat("abs(", a, " - ", b, ") + -", c, " * 2 ≠ ", k),
           [=](V v) { return std::abs(v[x] - v[y]) - v[z] * 2 != k; }},
          {cat("not ", a, " = ", b, " or ", a, " > 0 and ", c, " < 2"),
           [=](V v) { return v[x] != v[y] || (v[x] > 0 && v[z] < 2); }},
          {cat(a, " > 0 -> ", b, " > 0 -> ", c, " = 1 <-> ", b, " >= 0"),
           [=](V v) {
             return (v[x] <= 0 || v[y] <= 0 || v[z] == 1) == (v[y] >= 0);
           }}};
      const auto& [line, holds] = kinds[random->below(5)];
      text += line + '\n';
      rules.push_back({x, y, holds});
    }
  }

  // In the order of the file's variables and values.
  void add_solutions(Numbers values, std::vector<Numbers>* all) const {
    if (values.size() == domains.size()) {
      if (std::all_of(rules.begin(), rules.end(),
                      [&](const Rule& rule) { return rule.holds(values); }))
        all->push_back(values);
      return;
    }
    values.push_back(0);
    for (const int value : domains[values.size() - 1]) {
      values.back() = value;
      add_solutions(values, all);
    }
  }

  std::vector<Numbers> domains;
  std::vector<Rule> rules;
  std::string text;
};

std::string solution_line(const Numbers& values) {
  std::string line = "solution:";
  for (size_t i = 0; i < values.size(); ++i)
    line += cat(" V", i, '=', values[i]);
  return line;
}

void check_ac3(const RandomCsp& csp, const std::vector<Numbers>& solutions) {
  const Result result = trace("csp", csp.text, "--method ac3");
  if (result.exit == 1) {
    CHECK(solutions.empty());
    return;
  }
  std::vector<std::set<int>> left;
  for (const std::string_view domain : common::tokens(
           common::tokens(result.out, "\n").end()[-2].substr(9), " ")) {
    left.emplace_back();
    for (const std::string_view value : common::tokens(domain.substr(3), "{,}"))
      left.back().insert(std::stoi(cat(value)));
  }
  for (const Numbers& values : solutions) {
    for (size_t i = 0; i < values.size(); ++i)
      REQUIRE_EQ(left[i].count(values[i]), 1);
  }
  for (const RandomCsp::Rule& rule : csp.rules) {
    for (const auto& [from, to] :
         {std::pair(rule.x, rule.y), {rule.y, rule.x}}) {
      for (const int value : left[from]) {
        bool is_supported = false;
        for (const int other : left[to]) {
          Numbers values(left.size(), other);
          values[from] = value;
          is_supported = is_supported || rule.holds(values);
        }
        CHECK(is_supported);
      }
    }
  }
  if (result.exit == 0)
    CHECK(contains(result.out, solution_line(solutions.at(0)) + '\n'));
}

void check_seeded_csps(int count) {
  common::Random random(8);
  int solvable = 0;
  for (int trial = 0; trial < count; ++trial) {
    const RandomCsp csp(trial % 2 == 0, &random);
    INFO(csp.text);
    std::vector<Numbers> solutions;
    csp.add_solutions({}, &solutions);
    solvable += !solutions.empty();
    std::set<std::string> right;
    for (const Numbers& values : solutions) right.insert(solution_line(values));
    if (solutions.empty()) right.insert("solution: None");
    CHECK_EQ(trace("csp", csp.text, "--count").out,
             cat(solutions.size(), '\n'));
    for (const std::string order : {"file", "mrv"}) {
      // Each key's last line, and how many lines it has.
      std::vector<std::pair<std::string, size_t>> keys;
      for (const char* method : {"backtrack", "backjump", "forward"}) {
        const Result result = trace(
            "csp", csp.text, cat("--method ", method, " --order ", order));
        const std::vector<std::string_view> lines =
            common::tokens(result.out, "\n");
        keys.emplace_back(lines.at(lines.size() - 1), lines.size());
        CHECK_EQ(result.exit, solutions.empty() ? 1 : 0);
        CHECK_EQ(right.count(keys.back().first), 1);
        if (order == "file" && !solutions.empty())
          CHECK_EQ(keys.back().first, solution_line(solutions[0]));
      }
      CHECK_EQ(keys[1].first, keys[0].first);
      CHECK_LE(keys[1].second, keys[0].second);
    }
    if (trial % 2 == 0) check_ac3(csp, solutions);
  }
  CHECK_GT(solvable, count / 5);
  CHECK_LT(solvable, count);
}

TEST_SUITE("trace") {
  TEST_CASE("each method of csp agrees with brute force") {
    check_seeded_csps(20);
  }

  TEST_CASE("and it does so on many more problems [long]") {
    check_seeded_csps(600);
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
    std::string text =
        "A B C D E F G H I J = {1..10}\ndifferent(A, B, C, D, E, F, G, H, I, "
        "J)\n";
    for (char a = 'A'; a <= 'J'; ++a) {
      for (char b = a + 1; b <= 'J'; ++b)
        text += cat("abs(", a, " - ", b, ") != ", b - a, '\n');
    }
    CHECK_EQ(trace("csp", text, "--count").out, "724\n");
  }

  TEST_CASE("trace names what is wrong with a constraint problem") {
    const std::string domains = "X Y Z = {1..3}\nC = {R, G}\n";
    for (const auto& [file, cause] :
         std::vector<std::pair<std::string, const char*>>{
             {domains + "X < W", "f:3: 'W' is neither"},
             {domains + "X = R", "a number is compared with a name"},
             {domains + "C < C", "'<' needs a number"},
             {domains + "X + 1", "a constraint needs true or false"},
             {domains + "X < Y < Z", "two comparisons"},
             {domains + "X < Y Z", "found 'Z'"},
             {domains + "X < 1,000", "found ','"},
             {domains + "Part two", "f:3: "},
             {domains + "X < 2\nW = {1}", "all the domains first"},
             {domains + "X = {2}", "already"},
             {domains + std::string(17, '(') + 'X', "limit of 16"},
             {domains + "X = " + std::string(999, '-') + 'Y', "limit of 200"},
             {domains + "X * 999999999 * 999999999 * 9 = 0", "64 bits"},
             {"X < Y\n" + domains, "f:1: expected a domain"},
             {"W = 1..3\n" + domains, "f:1: expected a domain"},
             {"X = {1, R}", "both"},
             {"X = {1, 1}", "twice"},
             {"X = {}", "found '}'"},
             {"X = {0..1000}", "limit of 1000 values"},
             {"Title", "no domain"},
             {domains + "X + Y = Z", "use --method backtrack"}}) {
      const Sandbox box;
      box.write("f", file);
      expect_error(box, "\"$BUILT/trace\" csp f --method ac3", cause);
    }
  }

  TEST_CASE("a key stops at 10,000 rows") {
    const Result result =
        trace("csp", "A B C D E F = {1..9}\nA + B + C + D + E + F = 0");
    CHECK_EQ(result.exit, 3);
    CHECK_EQ(common::count_of(result.out, "\n"), 10'001);
  }
}

}  // namespace tests::traces
