// Copyright 2026 The ai-course-solvers contributors.
// Checks the written answers: the facts that the pages state, and the parts
// that are filled in from trace.
#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "tests/support/expect.h"

namespace tests::written {

constexpr const char* kSearchPage = "tests/written/search-nim-kenken.md";
constexpr const char* kLogicPage = "tests/written/tictactoe-sudoku-csv.md";
constexpr const char* kSudokuPage = "tests/written/sudoku-ac3.md";
constexpr const char* kAnswers = "tests/written/answers";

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

// The page with its parts, for these two figures.
std::string filled(const char* page, const std::string& graph,
                   const std::string& tree) {
  const Sandbox box;
  box.write("graph", graph);
  box.write("tree", tree);
  const Result result =
      box.run(cat("\"$BUILT/fill-page\" \"$ROOT/", page, "\" graph tree"));
  REQUIRE_EQ(result.exit, 0);
  return result.out;
}

void expect_all(const std::string& page,
                std::initializer_list<const char*> texts) {
  for (const char* text : texts)
    CHECK_MESSAGE(contains(page, text), std::string(text));
}

TEST_SUITE("written") {
  TEST_CASE("the pages have the right answers for our own figures [long]") {
    const std::string graph = file_text("tests/tools/trace/graph.txt");
    const std::string tree = file_text("tests/written/tree.txt");
    expect_all(
        filled(kSearchPage, graph, tree),
        {"The graph is missing", "The game tree is missing",
         "|---|\n|  | A(5) |  |\n| A | C(3) B(4) | A |\n",
         "|---|\n|  | A(5) |  |\n| A | C(4) B(6) | A |\n",
         "| E | F(0) B(4) | A C E |\n",
         "path A C E F, which costs 10. The cheapest path costs only 7.",
         "path A B D F, which costs 7. No path is cheaper.", "Yes. A heuristic",
         "| C | 3 | 8 | yes |", "From A to C, h falls from 5 to 3",
         "move 1 is worth 5, move 2 is worth 3 and move 3 is worth 6. So **MAX "
         "should make move 3**",
         "**Branch 1.2.2.** With branch 1.2.1, MAX makes branch 1.2 worth at "
         "least 7. MIN is already sure of at most 5",
         "**Branches 2.2 and 2.3.**", "**Branch 3.2.2.**", "A=3, B=4, C=2, D=5",
         "8!/5 = 8064", "It leaves X1={0,1}, X2={-1,0,1}, X3={0,1,2}.",
         "| 8 | X1 → X2 | X1 ≠ X2 | X1={} |"});
    expect_all(filled(kLogicPage, graph, tree),
               {"| 8 | A2 | B (failed) | none\\: jump to A4 | {A1, H, A4} |",
                "A1=R, H=G, A4=B, F1=R, A2=B, F2=R, A3=R, T=B", "∨ D | 14 |",
                "(B ∧ D) | 7 |", "∧ A ∧ C | 2 |", "(C ⇒ D) | 9 |"});
  }

  TEST_CASE("and for any other figures [long]") {
    const std::string other =
        filled(kSearchPage, file_text("tests/cases/trace/other-graph.txt"),
               file_text("tests/cases/trace/other-tree.txt"));
    expect_all(other, {"No. A heuristic", "overestimates at C:",
                       "| C | 9 | 4 | no |", "because h is not admissible",
                       "MAX should make move 1**, and the root is worth 8",
                       "**Branch 2.2.**", "**Branch 3.2.**"});
    CHECK_FALSE(contains(other, "our own"));
    expect_all(
        filled(kSearchPage, "a_ -> *b 1\nh a_ 0\nh *b 0\nstart *b\ngoal a_ c",
               "[[1,2],[3,1]]"),
        {"The start is \\*b and the goal is a\\_ or c.",
         "no goal can be reached", "| \\*b | 0 | inf | yes |",
         "h is consistent", "the first of the best", "prunes **no branch**"});
    expect_all(
        filled(kSearchPage,
               "S A 1\nS B 3\nA B 1\nB G 3\nh S 0 A 4 B 0\nstart S\ngoal G",
               "[inf,2]"),
        {"because h is not consistent",
         "No other branch could be better for MAX."});
    expect_all(filled(kSearchPage,
                      "'Old Mill' - Cluj-Napoca 1\nh 'Old Mill' 1\n"
                      "start 'Old Mill'\ngoal Cluj-Napoca",
                      "[1]"),
               {"| \"Old\u00A0Mill\" | Cluj\u2011Napoca(0) |"});
  }

  TEST_CASE("the kept pages have their templates' words, and their pictures") {
    for (const std::string page : {kSearchPage, kLogicPage, kSudokuPage}) {
      const std::string kept =
          file_text(cat(kAnswers, page.substr(page.rfind('/'))));
      const std::string source = file_text(page);
      INFO(page, " has changed; run make answers");
      // What stands between the parts must be in the kept page, in this order.
      size_t at = 0;
      for (size_t from = 0; from < source.size();) {
        const size_t to = std::min(source.find("{{", from), source.size());
        at = kept.find(source.substr(from, to - from), at);
        REQUIRE_NE(at, std::string::npos);
        at += to - from;
        from = std::min(source.find("}}", to), source.size()) + 2;
      }
      CHECK_EQ(at, kept.size());
    }
    expect(cat("cd \"$ROOT/", kAnswers,
               "\"; grep -oh 'pictures/[^)]*' *.md | sort -u"),
           run(cat("cd \"$ROOT/", kAnswers, "\"; ls pictures/* | sort")).out);
  }

  TEST_CASE("the kept pages are those that make answers writes now [long]") {
    const Result result =
        run("here=$PWD; cd \"$ROOT\"; GRAPH=tests/tools/trace/graph.txt "
            "TREE=tests/written/tree.txt sh tests/written/pages.sh "
            "\"$BUILT/fill-page\" \"$here\" && "
            "diff -x pictures tests/written/answers \"$here\"");
    INFO("run make answers\n", result.out, result.err);
    CHECK_EQ(result.exit, 0);
  }

  TEST_CASE("grid 6 has 363 solutions without the row that we restored") {
    expect(cat("sed 's/^2[*][*]85[*]*$/*********/' \"$ROOT/", grid_path(6),
               "\" | sudoku - --count 999"),
           "363\n");
    expect_stated(kSudokuPage, cat("third row, `",
                                   file_text(grid_path(6)).substr(20, 9), '`'));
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
                    cat("/grid", number, ".svg) | ![](pictures/grid", number));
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
