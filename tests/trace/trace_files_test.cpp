// Copyright 2026 The ai-course-solvers contributors.
// `trace` reads graphs and trees as people type them, or says why it cannot.
#include <string>

#include "tests/trace/run_trace.h"

namespace tests::traces {

// The lines of a graph, to which a test adds the kind that it is about.
constexpr char kEdges[] = "A B 2\nB C 1.5\n";
constexpr char kEstimates[] = "h A 3\nh B 1\n";
constexpr char kEnds[] = "start A\ngoal C\n";

void expect_same_key(const std::string& typed, const std::string& plain,
                     const std::string& options = "") {
  const Result result = trace("graph", typed, options);
  INFO(typed, "\n", result.err);
  CHECK_EQ(result.exit, 0);
  CHECK_EQ(result.out, trace("graph", plain, options).out);
}

TEST_SUITE("trace") {
  TEST_CASE("each file in tests/cases/trace gives its key") {
    const auto command = [](std::string_view kind, std::string_view rest) {
      return cat("cd \"$ROOT/tests/cases/trace\"; \"$BUILT/trace\" ", kind, ' ',
                 rest);
    };
    expect_error(
        command("tree", "min-root.txt"),
        "min-root.txt:1: found 'MIN'; expected --root max or --root min");
    expect(command("tree", "min-root.txt --root min"),
           "value: 6\nmove: 2\npruned: none\n");
    expect(command("graph", "inconsistent.txt --no-reopen"),
           "current\tfrontier\texplored\n"
           "A\tC(4) B(8)\tA\n"
           "C\tE(5) D(7) B(8)\tA C\n"
           "E\tD(7) B(8) F(10)\tA C E\n"
           "D\tB(8) F(8)\tA C E D\n"
           "B\tF(8)\tA C E D B\n"
           "F\t\tA C E D B\n"
           "path: A C D F\ncost: 8\n"
           "admissible: no, h(A) = 8 but its true cost is 7\n"
           "consistent: no, on A -> C h falls by 5 but the edge costs 1\n");
    expect(command("graph", "decimals.txt"),
           "current\tfrontier\texplored\nA\tB(3)\tA\nB\tC(4)\tA B\nC\t\tA B\n"
           "path: A B C\ncost: 4\nadmissible: yes\nconsistent: no, on A -> B h "
           "falls by 2.0625 but the edge costs 2\n");
    for (const auto& [file, key] : Pairs{
             {"no-h.txt --search ucs",
              "A\tB(1) C(5)\tA\nB\tC(3)\tA B\nC\t\tA B\npath: A B C\ncost: 3"},
             {"goals.txt", "A\tC(1) B(2)\tA\nC\tB(2)\tA\npath: A C\ncost: 1"},
             {"spelling.txt", "A\tB(2)\tA\nB\t\tA\npath: A B\ncost: 2"},
             {"title.txt", "A\tB(1)\tA\nB\t\tA\npath: A B\ncost: 1"},
             {"two-words.txt",
              "Ash\t\"Old Mill\"(6)\tAsh\n\"Old Mill\"\tElm(7)\tAsh \"Old "
              "Mill\"\n"
              "Elm\t\tAsh \"Old Mill\"\npath: Ash \"Old Mill\" Elm\ncost: "
              "7"}}) {
      expect(command("graph", file),
             cat("current\tfrontier\texplored\n", key,
                 "\nadmissible: yes\nconsistent: yes\n"));
    }
  }

  TEST_CASE("a graph gives the same key however it is spelled") {
    const std::string plain = cat(kEdges, kEstimates, kEnds);
    for (const char* edges :
         {"A - B: 2\nB-C: 1.5", "A–B 2\nB -- C = 1.50", "A <-> B 2\nB↔C (1.5)",
          "(A, B, 2),\n('B', 'C', 1.5)", "A-B: 2, B-C: 1.5",
          "From,To,Cost\nA,B,2\n\"B\",\"C\",\"1.5\"",
          "\"A B 2\",,\nB C: 1.5000000",
          "| From | To | Cost |\n|---|---|---|\n| A | B | 2 |\n| B | C | 1.5 "
          "|"})
      expect_same_key(cat(edges, '\n', kEstimates, kEnds), plain);
    for (const char* estimates :
         {"h(A) = 3\nH(B)=1", "H A 3\nH B 1", "h A: 3\nh[B] = 1.",
          "h(A)=3, h(B)=1, h(C)=0", "Heuristic: A=3, B=1",
          "h values:\nh A 3\nh B 1"})
      expect_same_key(cat(kEdges, estimates, '\n', kEnds), plain);
    for (const char* ends :
         {"Start: A\nGOAL = C", "START A\nGoals: {C}", "start A\ngoal C.",
          "Initial state: A\nGoal state: C", "start=A; goal=C",
          "Goal: C, Start: A", "Start - A\nGoal(s): C", "start A\ngoal 'C'",
          R"("start","A"
"goal","C")"})
      expect_same_key(cat(kEdges, kEstimates, ends), plain);
    for (const char* title :
         {"Exercise 1", "Problem set 3", "A small graph", "Q3", "Part A",
          "Part A (10 points)", "A graph with 3 nodes", "A* search (10 points)",
          "Due date: 2026-01-15", "=====\n***\n```", "The best way from A to C",
          "An undirected graph"})
      expect_same_key(cat(title, '\n', plain), plain);
    expect_same_key(cat("A --> B 2\nC <- B 1.5\n", kEstimates, kEnds),
                    cat("A -> B 2\nB -> C 1.5\n", kEstimates, kEnds));
    expect_same_key("Exercise 1\n1-2 .5\n1-3 4\nStart node: 1\nGoal 3 2",
                    "1 2 0.5\n1 3 4\nstart 1\ngoal 2\ngoal 3", "--search ucs");
    expect_same_key(cat(kEdges, "h A 3\nstart A\nGoals: C and B"),
                    cat(kEdges, "h A 3\nstart A\ngoal B\ngoal C"));
  }

  TEST_CASE("a name may look like a keyword, or hold a sign") {
    for (const auto& [file, path] : Pairs{
             {"H A 3\nh H 1\nstart H\ngoal A", "H A\ncost: 3"},
             {"Title\nA H 1\nH B 3\nH(A) = 1\nH(H) = 1\nstart A\ngoal B",
              "A H B\ncost: 4"},
             {"Start A 1\nGoal A 2\nh Start 0\nh A 0\nStart: Start\nGoal: Goal",
              "Start A Goal\ncost: 3"},
             {"'x=1' 'f(2)' 1\n'f(2)' 'a:b' 2\nh 'x=1' 0\nh 'f(2)' 0\nstart "
              "'x=1'\ngoal 'a:b'",
              "x=1 f(2) a:b\ncost: 3"},
             {"Cluj-Napoca - S': 0.000001\nh(Cluj-Napoca) = 0\nstart "
              "Cluj-Napoca\ngoal S'",
              "Cluj-Napoca S'\ncost: 0.000001"},
             {"'Old  Mill' -> “São Paulo” 1\nh(\"Old Mill\") = 1\n"
              "start \"Old Mill\"\ngoal \"São Paulo\"",
              "\"Old Mill\" \"São Paulo\"\ncost: 1"}}) {
      const Result result = trace("graph", file);
      INFO(result.out, result.err);
      CHECK(contains(result.out, cat("path: ", path, '\n')));
    }
  }

  TEST_CASE("a line that might change the key is never passed over") {
    for (const char* line : {"A C",           "A C three",
                             "A to C 1",      "A C 1 km",
                             "A Z 1 km",      "Z -> A: 1 km",
                             "A-Z 1 km",      "Z A (1 km)",
                             "h2: A=1",       "A C 1,5",
                             "A-C 1,5",       "A C -1",
                             "A C 1e3",       "A C 0.1234567",
                             "edge A C 1",    "Graph: A C 1",
                             "A 3",           "1 2 3 4",
                             "h C 1,000,000", "h(C) = ?",
                             "Target: B",     "Another goal would be B",
                             "Old Mill C 1",  "\"C D 1",
                             "goal Old Mill", "Goal: to get from A to C",
                             "start B",       "A h 1",
                             "h A 4",         "A --3--> C",
                             "h2(A) = 1",     "g[A] = 1",
                             "A C inf",       "AC 1",
                             "AZ1",           "Exercise 2"}) {
      for (const char* search : {"--search astar", "--search ucs"})
        expect_refusal("graph", cat(kEdges, kEstimates, kEnds, line),
                       "f:7: ", search);
    }
  }

  TEST_CASE("trace names what is wrong with a graph") {
    for (const auto& [file, cause] : Pairs{
             {"start A\ngoal B\nA B 1", "'A' has no h"},
             {"start A\nA B", "f:2: found 'A B'"},
             {"A B -1", "'-1'; expected a number"},
             {"goal A", "no start"},
             {"Roads\nAB 3\nstart A\ngoal B", "f:2: found 'AB 3'"},
             {"AB 3\nA C 1\nB C 1\nstart A\ngoal B", "f:1: found 'AB 3'"},
             {"A to Z 3 km\nstart A\ngoal B", "f:1: found"},
             {"'A a' 'B b' 1\nA a B b 2", "f:2: found"},
             {"start A\nstart B", "one start"},
             {"h A 1\nh A 2", "second h"},
             {"A h 1", "cannot be called"},
             {cat("Directed graph\n", kEdges), "f:2: line 1 says 'directed'"}})
      expect_refusal("graph", file, cause);
    // Without estimates to count, only the writer knows what H stands for.
    for (const char* file : {"A B 1\nB H 1\nH A 2\nH B 1\nstart A\ngoal H",
                             "A B 1\nB C 1\nH A 2\nstart A\ngoal C"})
      expect_refusal("graph", file, "expected H - A 2 or h A 2",
                     "--search ucs");
    expect_refusal("graph", kEdges, "--root is for a tree", "--root min");
  }

  TEST_CASE("titles are named, and one that says one way forbids bare edges") {
    const std::string plain = cat(kEdges, kEstimates, kEnds);
    CHECK_EQ(trace("graph", plain).err, "");
    CHECK_EQ(trace("graph", "Problem set 3\nC -> A 9\n" + plain).err,
             "trace: passed over line 1; read 3 nodes, 2 edges both ways and 1 "
             "one way\n");
    for (const char* remark :
         {"# directed graph", "All edges are One Way", "// a digraph",
          "C -> A 9 # one-way, like the rest"})
      expect_refusal("graph", cat(plain, remark), "f:1: line 7 says");
    expect_refusal("graph", "5 Goal 1\n7 5 1\nGoal 5 7\nstart 5\ngoal 7",
                   "expected Goal - 5 7 or goal 5 7", "--search ucs");
  }

  TEST_CASE("an h or a leaf may be infinite") {
    const std::string key =
        trace("graph", "A B 1\nA C 5\nh A 0\nh B ∞\nstart A\ngoal C").out;
    CHECK(contains(key, "A\tC(5) B(inf)\tA\n"));
    CHECK(contains(key, "admissible: no, h(B) = inf but its true cost is 6\n"));
    // As in the book, nothing can beat inf, or be worse than -inf.
    CHECK_EQ(trace("tree", "[[-inf,9],[+∞],[3]]").out,
             "value: inf\nmove: 2\npruned: 1.2 3\n");
    CHECK_EQ(trace("tree", "[-inf,-inf]").out,
             "value: -inf\nmove: 1\npruned: none\n");
  }

  TEST_CASE("a name that looks mistyped gets a warning") {
    const Result stray =
        trace("graph", "A B 1\nstart A\ngoal Z", "--search ucs");
    CHECK_EQ(stray.exit, 1);
    CHECK(contains(stray.err, "'Z' is on no edge"));
    CHECK(contains(
        trace("graph", "A B 1\nb C 1\nstart A\ngoal C", "--search ucs").err,
        "'B' and 'b' are taken as two different nodes"));
  }

  TEST_CASE("a tree that speaks of MIN needs --root") {
    for (const std::string before :
         {"MIN: ", "Min ", "# min moves first\n", "The minimiser starts\n",
          "minPlayer = ", "Root: MIN\n-----\n", "min_tree = "}) {
      const std::string file = before + "[[4,9],[6,2]]";
      expect_refusal("tree", file, "--root");
      CHECK_EQ(trace("tree", file, "--root min").out,
               "value: 6\nmove: 2\npruned: none\n");
    }
    for (const char* file :
         {"Minimax: [[4,9],[6,2]]", "MiniMax in ten minutes\n[[4,9],[6,2]];",
          "MAX [[4,9],[6,2]]",
          "Question (3) (10 points)\ntree = ((4,9),(6,2))"})
      CHECK_EQ(trace("tree", file).out, "value: 4\nmove: 1\npruned: none\n");
  }

  TEST_CASE("a tree's titles are named") {
    CHECK_EQ(trace("tree", "[1,2]").err, "");
    CHECK_EQ(trace("tree", "From the right\n[1,2]\nThe end").err,
             "trace: passed over lines 1 and 3; the search goes from left to "
             "right, and MAX moves first\n");
    CHECK(contains(trace("tree", "From the right: [1,2]").err,
                   "passed over line 1, apart from the tree"));
  }

  TEST_CASE("trace names what is wrong with a tree") {
    for (const auto& [file, cause] :
         Pairs{{"[[1],[]]", "missing"},
               {"[1,,2]", "missing"},
               {"[1,2.5x]", "'2.5x'"},
               {"[1]\n[2]", "f:2: found"},
               {"[[1]", "never closed"},
               {"[[1,000],[5]]", "'000' may be part"},
               {"[1,500, 2,700]", "'500' may be part"},
               {"First (1, 2)\n[3]", "f:2: found"},
               {"[3]\nThen: ((1),(2))", "f:2: found"},
               {std::string(17, '['), "limit of 16"}})
      expect_refusal("tree", file, cause);
    expect_refusal("tree", "[1]", "--search is for a graph", "--search ucs");
  }
}

}  // namespace tests::traces
