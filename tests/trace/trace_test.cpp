// Copyright 2026 The ai-course-solvers contributors.
// The keys that `trace` gives, against results worked out in other ways.
#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "common/random.h"
#include "tests/trace/run_trace.h"

namespace tests::traces {

constexpr int kFar = 1'000'000;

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

// The book's best-first graph search from A to F, which never reopens a node.
// It gives the rows, the path and the cost. The f of a node is
// g_weight * g + h_weight * h.
std::string key_without_reopening(std::map<char, std::map<char, int>> edges,
                                  std::map<char, int> h, int g_weight,
                                  int h_weight) {
  using Entry = std::tuple<int, char, int, std::string>;  // f, node, g and path
  std::set<Entry> frontier = {{h_weight * h['A'], 'A', 0, "A"}};
  std::string explored;
  std::string key = "current\tfrontier\texplored\n";
  while (!frontier.empty()) {
    const auto [f, node, g, path] = *frontier.begin();
    frontier.erase(frontier.begin());
    if (node != 'F') explored += node;
    for (const auto& [next, cost] : edges[node]) {
      if (node == 'F' || contains(explored, cat(next))) continue;
      const int next_f = g_weight * (g + cost) + h_weight * h[next];
      auto old = frontier.begin();
      while (old != frontier.end() && std::get<1>(*old) != next) ++old;
      if (old != frontier.end()) {
        if (std::get<0>(*old) <= next_f) continue;
        frontier.erase(old);
      }
      frontier.emplace(next_f, next, g + cost, cat(path, ' ', next));
    }
    std::vector<std::string> waiting;
    for (const Entry& entry : frontier)
      waiting.push_back(cat(std::get<1>(entry), '(', std::get<0>(entry), ')'));
    key += cat(node, '\t', common::join(waiting, " "), '\t',
               common::join(explored, " "), '\n');
    if (node == 'F') return cat(key, "path: ", path, "\ncost: ", g, '\n');
  }
  return key + "path: None\ncost: None\n";
}

// Makes a random tree's text, and works out its value. It also lists what
// alpha-beta must skip: every branch that is reached with alpha >= beta.
struct RandomTree {
  int grow(const std::string& name, int depth, int alpha, int beta,
           bool is_visited) {
    if (depth > 0 && random->below(5) < depth) {
      const int leaf = random->below(13) - 6;
      text += cat(leaf);
      return leaf;
    }
    const bool max_moves = (depth % 2 == 0) == max_is_root;
    std::vector<int> values;
    text += '[';
    for (int branch = 1, count = 1 + random->below(3); branch <= count;
         ++branch) {
      const std::string child = cat(name, depth > 0 ? "." : "", branch);
      if (is_visited && alpha >= beta) pruned += ' ' + child;
      values.push_back(
          grow(child, depth + 1, alpha, beta, is_visited && alpha < beta));
      text += branch < count ? ", " : "]";
      if (max_moves) alpha = std::max(alpha, values.back());
      if (!max_moves) beta = std::min(beta, values.back());
    }
    const auto best = max_moves
                          ? std::max_element(values.begin(), values.end())
                          : std::min_element(values.begin(), values.end());
    move = 1 + (best - values.begin());
    return *best;
  }

  common::Random* random;
  bool max_is_root;
  std::string text = {};
  std::string pruned = {};
  int move = 0;
};

TEST_SUITE("trace") {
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

  TEST_CASE("only --reopen takes up a node again, under an inconsistent h") {
    const std::string file =
        "start S\ngoal G\nS->A 1\nS -> B 2.5\nA -> B 1\nB -> G 3\nh S 0\nh A "
        "4\nh B 0";
    const Result usual = trace("graph", file);
    CHECK(contains(usual.out, "path: S B G\ncost: 5.5\n"));
    CHECK_EQ(usual.err,
             "trace: B stays explored, though the way through A costs only 2; "
             "--reopen would change the key\n");
    CHECK_EQ(trace("graph", file, "--no-reopen").out, usual.out);
    CHECK_EQ(trace("graph", file, "--no-reopen --reopen").exit, 2);
    const Result result = trace("graph", file, "--reopen");
    CHECK_EQ(result.out,
             "current\tfrontier\texplored\nS\tB(2.5) A(5)\tS\nB\tA(5) "
             "G(5.5)\tS B\nA\tB(2) G(5.5)\tS A\nB\tG(5)\tS A B\nG\t\tS A B\n"
             "path: S A B G\ncost: 5\nadmissible: yes\nconsistent: no, on A -> "
             "B h falls by 4 but the edge costs 1; reopened B\n");
    CHECK(contains(result.err, "reopened B"));
  }

  TEST_CASE("uniform-cost search on the map of Romania ignores h") {
    const Result result = trace("graph", romania(), "--search ucs");
    CHECK(contains(result.out,
                   "\nArad\tZerind(75) Timisoara(118) Sibiu(140)\tArad\n"));
    CHECK(contains(result.out,
                   "\tArad Zerind Timisoara Sibiu Oradea Rimnicu Lugoj Fagaras "
                   "Mehadia Pitesti Craiova Drobeta\npath: Arad Sibiu Rimnicu "
                   "Pitesti Bucharest\ncost: 418\n"));
    CHECK_EQ(result.err, "");
    CHECK(contains(
        trace("graph", "A B 1\nB C 1\nh A 2\nstart A\ngoal C", "--search ucs")
            .out,
        "admissible: unknown, B has no h\nconsistent: unknown, B has no h\n"));
  }

  TEST_CASE(
      "the default is the book's graph search, and says when that matters") {
    common::Random random(3);
    int changed_keys = 0;
    for (int trial = 0; trial < 60; ++trial) {
      std::map<char, std::map<char, int>> edges;
      std::map<char, int> h;
      std::string file = "start A\ngoal F\n";
      for (char from = 'A'; from < 'F'; ++from) {
        h[from] = random.below(15);
        file += cat("h ", from, ' ', h[from], '\n');
        for (char to = 'A'; to <= 'F'; ++to) {
          if (random.below(3) == 0) continue;
          edges[from][to] = random.below(7) + (to == 'F' ? 12 : 0);
          file += cat(from, " -> ", to, ' ', edges[from][to], '\n');
        }
      }
      const std::string search = trial % 6 == 0   ? "greedy"
                                 : trial % 6 == 1 ? "ucs"
                                                  : "astar";
      const Result usual = trace("graph", file, "--search " + search);
      const Result other = trace("graph", file, "--reopen --search " + search);
      INFO(search, "\n", file);
      CHECK_EQ(
          usual.out.substr(0, usual.out.find("admissible")),
          key_without_reopening(edges, h, search != "greedy", search != "ucs"));
      CHECK_EQ(contains(usual.err, "--reopen"), (usual.out != other.out));
      changed_keys += usual.out != other.out;
    }
    CHECK_GT(changed_keys, 3);
  }

  TEST_CASE("leaves may have six decimals, and are compared exactly") {
    CHECK_EQ(trace("tree", "[[0.3, 7], [.30, 9], [0.300001, +1.5]]").out,
             "value: 0.300001\nmove: 3\npruned: 2.2\n");
    CHECK_EQ(trace("tree", "[-0.25, -2000000000, -0.5]", "--root min").out,
             "value: -2000000000\nmove: 2\npruned: none\n");
    const Result told = trace("tree", "[[-0.5, 1], [-1.25, 4]]", "--explain");
    CHECK_EQ(told.out, "value: -0.5\nmove: 1\npruned: 2.2\n");
    CHECK(contains(told.err, "Cut-off: -1.25 <= alpha = -0.5"));
    for (const char* leaf : {"0.1234567", "1.2.3", "-", "--1", ".", "1e3"})
      CHECK_EQ(trace("tree", cat("[1, ", leaf, ']')).exit, 2);
  }

  TEST_CASE("a goal whose h is above 0 gets a word of explanation") {
    const Result result =
        trace("graph", "A B 2\nh A 2\nh B 1\nstart A\ngoal B");
    CHECK(contains(result.out,
                   "admissible: no, h(B) = 1 but its true cost is 0\n"
                   "consistent: yes\n"));
    CHECK(contains(result.err, "because the goal B has h = 1"));
  }

  TEST_CASE("--dot draws each edge once, with the h values and the path") {
    const std::string dot = trace("graph", romania(), "--dot").out;
    int edges = 0;
    int path_cost = 0;
    for (const std::string_view line : common::split(dot, '\n')) {
      if (!contains(line, " -> ")) continue;
      ++edges;
      if (contains(line, "red"))
        path_cost += std::stoi(cat(line.substr(line.find('"') + 1)));
    }
    CHECK_EQ(edges, 23);
    CHECK_EQ(path_cost, 418);
    CHECK(contains(dot, "Arad (start)\\nh = 366"));
    const Result stuck =
        trace("graph", "a\\ -> B 1\nstart B\ngoal a\\", "--dot --search ucs");
    CHECK_EQ(stuck.exit, 1);
    CHECK(contains(stuck.out, "\"a\\\\ (goal)"));
    CHECK(contains(stuck.out, "n1 -> n0 [label=\" 1 \"]"));
  }

  TEST_CASE("seeded graphs agree with all their shortest paths [long]") {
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
          trace("graph", file, trial % 5 == 0 ? "--search greedy" : "--reopen");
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

  TEST_CASE(
      "seeded ragged trees agree with the values of all their nodes [long]") {
    common::Random random(2);
    for (int trial = 0; trial < 150; ++trial) {
      RandomTree tree{&random, trial % 2 == 0};
      const int value = tree.grow("", 0, -kFar, kFar, true);
      const bool prunes = trial % 5 > 0;
      INFO(tree.text);
      CHECK_EQ(
          trace("tree", tree.text,
                cat(prunes ? "" : "--agent minimax",
                    tree.max_is_root ? "" : " --root min"))
              .out,
          cat("value: ", value, "\nmove: ", tree.move, "\npruned:",
              prunes && !tree.pruned.empty() ? tree.pruned : " none", '\n'));
    }
  }
}

}  // namespace tests::traces
