// Copyright 2026 The ai-course-solvers contributors.
// Recomputes the figures in the three pages of written answers, and checks that
// the pages state them.
#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "tests/support/expect.h"

namespace tests::written {

constexpr const char* kSearchPage = "tests/written/search-nim-kenken.md";
constexpr const char* kLogicPage = "tests/written/tictactoe-sudoku-csv.md";
constexpr const char* kSudokuPage = "tests/written/sudoku-ac3.md";

void expect_stated(const char* page, const std::string& text) {
  INFO(page, ": ", text);
  CHECK(contains(file_text(page), text));
}

// The path of the third handout's grid with this number, from 1 to 6.
std::string grid_path(int number) {
  constexpr const char* kNames[] = {"easy",   "lower-right", "third",
                                    "fourth", "harder",      "needs-search"};
  return cat("sudoku/examples/", kNames[number - 1], ".txt");
}

std::string sudoku_says(int number, const std::string& options) {
  return run(cat("sudoku \"$ROOT/", grid_path(number), "\" ", options)).out;
}

// Conflict-directed backjumping, which writes a table row for each step.
class Colouring {
 public:
  // Empty on success; otherwise the variables to blame.
  std::set<int> colour_from(int variable) {
    if (variable == 8) return {};
    std::set<int> conflicts;
    std::vector<std::string> rejected;
    for (const char colour : {'R', 'G', 'B'}) {
      int other = 0;
      while (other < variable &&
             !(touch(other, variable) && colours[other] == colour))
        ++other;
      if (other < variable) {
        conflicts.insert(other);
        rejected.push_back(cat(colour, " (", kNames[other], ')'));
        continue;
      }
      colours[variable] = colour;
      note(variable, rejected, cat(colour), conflicts);
      std::set<int> blamed = colour_from(variable + 1);
      if (blamed.erase(variable) == 0) return blamed;
      conflicts.insert(blamed.begin(), blamed.end());
      rejected = {cat(colour, " (failed)")};
    }
    note(variable, rejected, cat("none: jump to ", kNames[*conflicts.rbegin()]),
         conflicts);
    return conflicts;
  }

  std::string trace;
  std::string colours = std::string(8, ' ');
  static constexpr const char* kNames[] = {"A1", "H",  "A4", "F1",
                                           "A2", "F2", "A3", "T"};

 private:
  static bool touch(int a, int b) {
    constexpr std::string_view kEdges =
        " A1-A2 A2-A3 A3-A4 A1-H A2-H A3-H A4-H H-T T-F1 T-F2 ";
    return contains(kEdges, cat(' ', kNames[a], '-', kNames[b], ' ')) ||
           contains(kEdges, cat(' ', kNames[b], '-', kNames[a], ' '));
  }

  void note(int variable, const std::vector<std::string>& rejected,
            const std::string& result, const std::set<int>& conflicts) {
    std::vector<const char*> names;
    for (const int other : conflicts) names.push_back(kNames[other]);
    trace += cat("| ", ++steps_, " | ", kNames[variable], " | ",
                 common::join(rejected, ", "), rejected.empty() ? "| " : " | ",
                 result, " | {", common::join(names, ", "), "} |\n");
  }

  int steps_ = 0;
};

// Takes every two-ply tree whose first three leaves have `allowed` utilities
// from -2 to 2. Counts those whose value is the same whatever the last leaf is.
int count_prunable(const std::function<bool(int, int)>& allowed) {
  using Utilities = std::array<int, 2>;
  const auto up_to = [&](int most) {
    std::vector<Utilities> pairs;
    for (int a = -most; a <= most; ++a) {
      for (int b = -most; b <= most; ++b) {
        if (allowed(a, b)) pairs.push_back({a, b});
      }
    }
    return pairs;
  };
  const auto choose = [](int player, Utilities a, Utilities b) {
    return b[player] > a[player] ? b : a;
  };
  const std::vector<Utilities> seen = up_to(2);
  const std::vector<Utilities> unseen = up_to(4);
  int prunable = 0;
  for (const Utilities a : seen) {
    for (const Utilities b : seen) {
      for (const Utilities c : seen) {
        std::set<Utilities> values;
        for (const Utilities d : unseen)
          values.insert(choose(0, choose(1, a, b), choose(1, c, d)));
        prunable += values.size() == 1;
      }
    }
  }
  return prunable;
}

bool implies(bool a, bool b) { return !a || b; }

TEST_SUITE("written") {
  TEST_CASE("the two searches of the first page's graph") {
    const Sandbox box;
    box.write("graph", file_text("tests/tools/trace/graph.txt"));
    for (const char* search : {"greedy", "astar"}) {
      const std::string key =
          box.run(cat("\"$BUILT/trace\" graph graph --search ", search)).out;
      const auto lines = common::split(key, '\n');
      std::string table;
      size_t line = 1;
      for (; line < lines.size() && contains(lines[line], "\t"); ++line) {
        for (const std::string_view entry : common::split(lines[line], '\t')) {
          table += cat("| ", entry, entry.empty() ? "" : " ");
        }
        table += "|\n";
      }
      REQUIRE_LT(line + 1, lines.size());
      const auto value = [&](size_t i) { return lines[i].substr(6); };
      expect_stated(kSearchPage,
                    cat("---|\n", table, "\nIt finds the path ", value(line),
                        ", which costs ", value(line + 1), '.'));
      CHECK(contains(key, "admissible: yes\nconsistent: no"));
    }
  }

  TEST_CASE("the true costs in the first page's graph") {
    constexpr int kEdges[][3] = {{0, 1, 2}, {0, 2, 1}, {1, 3, 2},
                                 {2, 4, 3}, {3, 5, 3}, {4, 5, 6}};
    std::array<int, 6> to_goal = {99, 99, 99, 99, 99, 0};
    for (size_t round = 0; round < to_goal.size(); ++round) {
      for (const auto& [a, b, cost] : kEdges) {
        to_goal[a] = std::min(to_goal[a], to_goal[b] + cost);
        to_goal[b] = std::min(to_goal[b], to_goal[a] + cost);
      }
    }
    expect_stated(kSearchPage, cat("to F | ", common::join(to_goal, " | ")));
  }

  TEST_CASE("the first page's game tree") {
    expect("\"$BUILT/trace\" tree \"$ROOT/tests/written/tree.txt\"",
           "value: 6\nmove: 3\npruned: 1.2.2 2.2 2.3 3.2.2\n");
    for (const char* text :
         {"move 3, and the root is worth 6", "The 2 under branch 1.2",
          "The 8 and the 3 under branch 2", "The 0 under branch 3.2"}) {
      expect_stated(kSearchPage, text);
    }
  }

  TEST_CASE("the first page's commands, run on the hand-ins") {
    const Sandbox box;
    box.write("puzzle.txt", file_text("kenken/examples/handout.txt"));
    const std::string page = file_text(kSearchPage);
    const auto lines = common::split(page, '\n');
    int commands = 0;
    for (size_t i = 0; i + 1 < lines.size(); ++i) {
      if (!common::starts_with(lines[i], "    $ ./")) continue;
      ++commands;
      expect(box, cat("\"$BUILT\"/homework/", lines[i].substr(8)),
             cat(common::trim(lines[i + 1]), '\n'));
    }
    CHECK_EQ(commands, 4);
  }

  TEST_CASE("the assembly orders") {
    std::string order = "ABCDEFGHIJ";
    int count = 0;
    std::string first;
    do {
      if (order[0] != 'J' || !contains(order, "AB")) continue;
      if (order.find('C') > order.find_first_of("ADEG")) continue;
      if (++count == 1) first = order;
    } while (std::next_permutation(order.begin(), order.end()));
    expect_stated(kSearchPage, common::join(first, " "));
    expect_stated(kSearchPage, cat("8!/5 = ", count));
  }

  TEST_CASE("node and then arc consistency on three variables") {
    std::array<std::vector<int>, 4> domains = {
        {{}, {0, 1}, {-1, 0, 1}, {0, 1, 2, 3}}};
    const auto shown = [&](int x) {
      return cat('X', x, " = {", common::join(domains[x], ", "), '}');
    };
    domains[3].erase(std::find(domains[3].begin(), domains[3].end(), 3));
    expect_stated(kSearchPage, shown(3));
    struct Arc {
      int from;
      int to;
      const char* name;
      bool (*holds)(int, int);
    };
    const auto differ = [](int a, int b) { return a != b; };
    const auto equal = [](int a, int b) { return a == b; };
    const auto cancel = [](int a, int b) { return a + b == 0; };
    const std::vector<Arc> arcs = {
        {1, 2, "X1 ≠ X2", differ},     {2, 1, "X1 ≠ X2", differ},
        {2, 3, "X2 = X3", equal},      {3, 2, "X2 = X3", equal},
        {1, 2, "X1 + X2 = 0", cancel}, {2, 1, "X1 + X2 = 0", cancel}};
    std::vector<size_t> queue = {0, 1, 2, 3, 4, 5};
    std::string trace;
    for (bool wiped = false; !queue.empty() && !wiped;) {
      const Arc arc = arcs[queue.front()];
      queue.erase(queue.begin());
      std::vector<int> kept;
      for (const int a : domains[arc.from]) {
        const auto supports = [&](int b) { return arc.holds(a, b); };
        if (std::any_of(domains[arc.to].begin(), domains[arc.to].end(),
                        supports))
          kept.push_back(a);
      }
      const bool changed = std::exchange(domains[arc.from], kept) != kept;
      trace += cat("| X", arc.from, " → X", arc.to, " | ", arc.name, " | ",
                   changed ? shown(arc.from) : "no change", " |\n");
      wiped = kept.empty();
      for (size_t i = 0; i < arcs.size() && changed; ++i) {
        if (arcs[i].to == arc.from && arcs[i].holds != arc.holds &&
            std::count(queue.begin(), queue.end(), i) == 0) {
          queue.push_back(i);
        }
      }
    }
    expect_stated(kSearchPage, trace);
    CHECK(contains(trace, "= {} |"));
  }

  TEST_CASE(
      "only a bound on the sum, or a known maximum, lets a leaf be pruned") {
    CHECK_EQ(count_prunable([](int, int) { return true; }), 0);
    for (const int k : {0, 1, 2}) {
      CHECK_EQ(
          count_prunable([k](int a, int b) { return std::abs(a - b) <= k; }),
          0);
    }
    CHECK_GT(count_prunable([](int a, int b) { return a + b == 0; }), 0);
    CHECK_GT(count_prunable([](int a, int b) { return std::abs(a + b) <= 1; }),
             0);
    CHECK_GT(count_prunable([](int a, int b) { return a <= 2 && b <= 2; }), 0);
  }

  TEST_CASE("the colouring, with conflict-directed backjumping") {
    Colouring colouring;
    CHECK(colouring.colour_from(0).empty());
    CHECK_EQ(colouring.colours, "RGBRBRRB");
    expect_stated(kLogicPage, colouring.trace);
    const std::map<char, const char*> fills = {
        {'R', "lightcoral"}, {'G', "palegreen"}, {'B', "skyblue"}};
    for (int variable = 0; variable < 8; ++variable) {
      const char colour = colouring.colours[variable];
      expect_stated("tests/written/colouring.dot",
                    cat('"', Colouring::kNames[variable], "\\n", colour,
                        "\", fillcolor=", fills.at(colour)));
    }
  }

  TEST_CASE("the model counts") {
    std::map<std::string, int> models;
    for (int world = 0; world < 16; ++world) {
      const bool a = world & 1, b = world & 2, c = world & 4, d = world & 8;
      models["¬A ∨ ¬B ∨ D"] += !a || !b || d;
      models["(A ∧ C) ∨ (B ∧ D)"] += (a && c) || (b && d);
      models["(A ⇒ B) ∧ A ∧ C"] += implies(a, b) && a && c;
      models["(A ⇒ B) ∧ (C ⇒ D)"] += implies(a, b) && implies(c, d);
    }
    for (const auto& [sentence, count] : models)
      expect_stated(kLogicPage, cat("| ", sentence, " | ", count, " |"));
  }

  TEST_CASE("radical and electable, and the Horn forms") {
    bool first_is_faithful = true;
    for (int world = 0; world < 8; ++world) {
      const bool r = world & 1, e = world & 2, c = world & 4;
      const bool claim = !r || (c ? e : !e);
      first_is_faithful &= ((r && e) == c) == claim;
      CHECK_EQ(implies(r, e == c), claim);
      CHECK(implies(r, implies(c, e) || !e));
      CHECK_EQ(((r && e) == c),
               (implies(r && e, c) && implies(c, r) && implies(c, e)));
      CHECK_EQ(implies(r, e == c), (implies(r && e, c) && implies(r && c, e)));
    }
    CHECK_FALSE(first_is_faithful);
    expect_stated(kLogicPage, "(R ∧ E ⇒ C) ∧ (C ⇒ R) ∧ (C ⇒ E)");
    expect_stated(kLogicPage, "(R ∧ E ⇒ C) ∧ (R ∧ C ⇒ E)");
  }

  TEST_CASE("each method's result on the six grids") {
    for (int number = 1; number <= 6; ++number) {
      const std::string puzzle = file_text(grid_path(number));
      std::string row = cat("| ", number, " | ",
                            common::count_of(puzzle, common::kDigits), " |");
      for (const char* method : {"ac3", "hidden", "search"}) {
        const std::string result =
            sudoku_says(number, cat("--method ", method));
        row += cat(' ', common::count_of(result, "*"), " |");
      }
      expect_stated(kSudokuPage, row);
      expect_stated(kSudokuPage,
                    cat("(grid", number, ".svg) | ![](grid", number));
      CHECK_EQ(sudoku_says(number, "--count 2"), "1\n");
    }
  }

  TEST_CASE("where the 8 of the lower right block can go") {
    const std::string grid = file_text(grid_path(2));
    const auto at = [&](int row, int column) {
      return grid[10 * (row - 1) + column - 1];
    };
    for (int row = 7; row <= 9; ++row) {
      for (int column = 7; column <= 9; ++column) {
        std::string verdict = "yes";
        for (int i = 1; i <= 9; ++i) {
          CHECK_NE(at(row, i), '8');
          if (at(i, column) != '8') continue;
          verdict =
              cat("no | column ", column, " has an 8 at r", i, 'c', column);
        }
        if (at(row, column) != '*') {
          verdict = cat("no | it holds the clue ", at(row, column));
        }
        expect_stated(kSudokuPage,
                      cat("| r", row, 'c', column, " | ", verdict, " |"));
      }
    }
  }
}

}  // namespace tests::written
