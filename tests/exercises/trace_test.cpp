// Copyright 2026 The ai-course-solvers contributors.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "common/tools/random.h"
#include "tests/support/expect.h"

namespace tests::exercises {

constexpr int kFar = 1'000'000;

Result trace(const std::string& kind, const std::string& file,
             const std::string& options = "") {
  const Sandbox box;
  box.write("f", file);
  return box.run(cat("\"$BUILT/trace\" ", kind, " f ", options));
}

// The roads and straight-line distances of Russell and Norvig's map.
std::string romania() {
  std::string text =
      "start Arad,goal Bucharest,Arad Zerind 75,Arad Sibiu 140,Arad Timisoara "
      "118,Zerind Oradea 71,Oradea Sibiu 151,"
      "Timisoara Lugoj 111,Lugoj Mehadia 70,Mehadia Drobeta 75,Drobeta Craiova "
      "120,Craiova Rimnicu 146,Craiova Pitesti 138,"
      "Sibiu Fagaras 99,Sibiu Rimnicu 80,Rimnicu Pitesti 97,Fagaras Bucharest "
      "211,Pitesti Bucharest 101,Bucharest Giurgiu 90,"
      "Bucharest Urziceni 85,Urziceni Hirsova 98,Hirsova Eforie 86,Urziceni "
      "Vaslui 142,Vaslui Iasi 92,Iasi Neamt 87,"
      "h Arad 366,h Craiova 160,h Drobeta 242,h Eforie 161,h Fagaras 176,h "
      "Giurgiu 77,h Hirsova 151,h Iasi 226,h Lugoj 244,"
      "h Mehadia 241,h Neamt 234,h Oradea 380,h Pitesti 100,h Rimnicu 193,h "
      "Sibiu 253,h Timisoara 329,h Urziceni 80,"
      "h Vaslui 199,h Zerind 374";
  std::replace(text.begin(), text.end(), ',', '\n');
  return text;
}

// A random tree's text and value. It lists what alpha-beta must skip: a branch,
// once what MAX and MIN are sure of on the way to it leaves no room.
struct RandomTree {
  int grow(const std::string& name, int depth, int alpha, int beta,
           bool is_visited) {
    if (depth > 0 && random->below(5) < depth) {
      const int leaf = random->below(13) - 6;
      text += cat(leaf);
      return leaf;
    }
    std::vector<int> values;
    text += '[';
    for (int branch = 1, count = 1 + random->below(3); branch <= count;
         ++branch) {
      const std::string child = cat(name, depth > 0 ? "." : "", branch);
      if (is_visited && alpha >= beta) pruned += ' ' + child;
      values.push_back(
          grow(child, depth + 1, alpha, beta, is_visited && alpha < beta));
      text += branch < count ? ", " : "]";
      if (depth % 2 == 0) alpha = std::max(alpha, values.back());
      if (depth % 2 == 1) beta = std::min(beta, values.back());
    }
    const auto best = depth % 2 == 0
                          ? std::max_element(values.begin(), values.end())
                          : std::min_element(values.begin(), values.end());
    move = 1 + (best - values.begin());
    return *best;
  }

  common::Random* random;
  std::string text = {};
  std::string pruned = {};
  int move = 0;
};

TEST_SUITE("exercises") {
  TEST_CASE("on the map of Romania, A* costs 418 and greedy search 450") {
    const std::string astar = trace("graph", romania()).out;
    CHECK(contains(astar,
                   "current\tfrontier\texplored\nArad\tSibiu(393) "
                   "Timisoara(447) Zerind(449)\tArad\n"));
    CHECK(contains(
        astar,
        "\nFagaras\tPitesti(417) Timisoara(447) Zerind(449) Bucharest(450) "
        "Craiova(526) Oradea(671)\tArad Sibiu Rimnicu Fagaras\n"));
    CHECK(contains(astar,
                   "path: Arad Sibiu Rimnicu Pitesti Bucharest\ncost: "
                   "418\nadmissible: yes\nconsistent: yes\n"));
    CHECK(contains(trace("graph", romania(), "--search greedy").out,
                   "path: Arad Sibiu Fagaras Bucharest\ncost: 450\n"));
  }

  TEST_CASE("A* reopens a node under an inconsistent heuristic, and says so") {
    const Result result = trace("graph",
                                "start S\ngoal G\nS->A 1\nS -> B 2.5\nA -> B "
                                "1\nB -> G 3\nh S 0\nh A 4\nh B 0");
    CHECK_EQ(result.out,
             "current\tfrontier\texplored\nS\tB(2.5) A(5)\tS\nB\tA(5) "
             "G(5.5)\tS B\nA\tB(2) G(5.5)\tS A\nB\tG(5)\tS A B\nG\t\tS A B\n"
             "path: S A B G\ncost: 5\nadmissible: yes\nconsistent: no, on A -> "
             "B h falls by 4 but the edge costs 1; reopened B\n");
    CHECK(contains(result.err, "reopened B"));
  }

  TEST_CASE("seeded graphs agree with all their shortest paths") {
    common::Random random(1);
    for (int trial = 0; trial < 150; ++trial) {
      constexpr int kNodes = 6;
      std::vector far(kNodes, std::vector(kNodes, kFar));
      std::string file = "start A\ngoal F\n";
      for (int edges = 5 + random.below(12); edges > 0; --edges) {
        const int a = random.below(kNodes), b = random.below(kNodes),
                  cost = random.below(9);
        far[a][b] = std::min(far[a][b], cost);
        file += cat("ABCDEF"[a], " -> ", "ABCDEF"[b], ' ', cost, '\n');
      }
      const auto edge = far;
      far[5][5] = 0;
      for (int step = 0; step < kNodes * kNodes * kNodes; ++step) {
        const int via = step / 36, a = step / 6 % 6, b = step % 6;
        far[a][b] = std::min(far[a][b], far[a][via] + far[via][b]);
      }
      std::vector<int> h;
      bool admissible = true, consistent = true;
      for (int a = 0; a < kNodes; ++a) {
        h.push_back(random.below(std::min(far[a][5], 20) + 1 + trial % 3 / 2));
        file += cat("h ", "ABCDEF"[a], ' ', h[a], '\n');
        admissible &= h[a] <= far[a][5];
      }
      for (int i = 0; i < 36; ++i)
        consistent &= h[i / 6] <= edge[i / 6][i % 6] + h[i % 6];
      const Result result =
          trace("graph", file, trial % 5 == 0 ? "--search greedy" : "");
      INFO(file, result.out);
      REQUIRE_EQ(result.exit, (far[0][5] == kFar));
      CHECK_EQ(contains(result.out, "admissible: yes"), admissible);
      CHECK_EQ(contains(result.out, "consistent: yes"), consistent);
      const size_t at = result.out.find("path: ") + 6;
      const std::string path =
          result.out.substr(at, result.out.find('\n', at) - at);
      REQUIRE_EQ((path == "None"), (result.exit == 1));
      if (path == "None") continue;
      int cost = 0;
      for (size_t i = 2; i < path.size(); i += 2)
        cost += edge[path[i - 2] - 'A'][path[i] - 'A'];
      CHECK(contains(result.out, cat("F\ncost: ", cost, '\n')));
      if (admissible && trial % 5 > 0) CHECK_EQ(cost, far[0][5]);
    }
  }

  TEST_CASE("seeded ragged trees agree with the values of all their nodes") {
    common::Random random(2);
    for (int trial = 0; trial < 150; ++trial) {
      RandomTree tree{&random};
      const int value = tree.grow("", 0, -kFar, kFar, true);
      const bool prunes = trial % 5 > 0;
      INFO(tree.text);
      CHECK_EQ(
          trace("tree", tree.text, prunes ? "" : "--agent minimax").out,
          cat("value: ", value, "\nmove: ", tree.move, "\npruned:",
              prunes && !tree.pruned.empty() ? tree.pruned : " none", '\n'));
    }
    const std::string dot =
        trace("tree", "[[3,12,8],[2,4,6],[14,5,2]]", "--dot").out;
    CHECK(contains(dot, "MIN ≤ +2"));
    CHECK(contains(dot, "4\\npruned"));
  }

  TEST_CASE("trace names what is wrong with a file") {
    for (const auto& [file, cause] :
         std::vector<std::pair<std::string, std::string>>{
             {"start A\ngoal B\nA B 1", "'A' has no h"},
             {"start A\nA B", "f:2: found 'A B'"},
             {"A B -1", "'-1'"},
             {"goal A", "no start"},
             {"start A\nstart B", "one start"},
             {"h A 1\nh A 2", "second h"},
             {"A h 1", "cannot be called"},
             {"[[1],[]]", "missing"},
             {"[1,,2]", "missing"},
             {"[1,2.5]", "'2.5'"},
             {"[1]\n[2]", "f:2: found"},
             {"[[1]", "never closed"},
             {std::string(17, '['), "limit of 16"}}) {
      const Result result = trace(file[0] == '[' ? "tree" : "graph", file);
      INFO(result.err);
      CHECK_EQ(result.exit, 2);
      CHECK(contains(result.err, cause));
    }
  }
}

}  // namespace tests::exercises
