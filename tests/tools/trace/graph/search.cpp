// Copyright 2026 The ai-course-solvers contributors.
// Greedy, uniform-cost and A* graph search, as in the book.
#include <algorithm>
#include <optional>
#include <vector>

#include "common/strings.h"
#include "tests/tools/trace/graph/graph.h"

namespace trace::graph {

// A node is tested for the goal when it leaves the frontier. A new way to a
// node replaces the old one only if it is cheaper. Greedy search, whose f does
// not depend on the way, keeps the first one.
std::optional<Route> best_first(const Graph& graph, Search search, bool reopens,
                                const Observer& observer) {
  // Reopening nodes can take exponentially many goal tests.
  constexpr int kMaxGoalTests = 10'000;
  const auto f = [&](Id node, Cost g) {
    return sum(
        search == Search::kGreedy ? 0 : g,
        search == Search::kUniformCost ? 0 : graph.nodes[node].h.value_or(0));
  };
  std::vector<Route> best(graph.nodes.size(), {kInfinite, {}});
  best[graph.start] = {0, {graph.start}};
  Frontier frontier = {{f(graph.start, 0), graph.start}};
  Ids explored;
  for (int tests = 0; !frontier.empty(); ++tests) {
    if (tests == kMaxGoalTests) {
      throw common::LimitReached(common::cat(
          "the search passes the limit of ", tests,
          " goal tests; without --reopen it tests each node only once"));
    }
    const Id current = frontier.extract(frontier.begin()).value().second;
    if (graph.nodes[current].is_goal) {
      observer.tested(current, frontier, explored);
      return best[current];
    }
    explored.push_back(current);
    for (const auto& [next, cost] : graph.nodes[current].edges) {
      const Cost g = best[current].cost + cost;
      const bool is_new = best[next].path.empty();
      if (!is_new && (search == Search::kGreedy || best[next].cost <= g))
        continue;
      if (!is_new && frontier.erase({f(next, best[next].cost), next}) == 0) {
        observer.cheaper(next, current, g);
        if (!reopens) continue;
        explored.erase(std::find(explored.begin(), explored.end(), next));
      }
      best[next] = {g, best[current].path};
      best[next].path.push_back(next);
      frontier.emplace(f(next, g), next);
    }
    observer.tested(current, frontier, explored);
  }
  return std::nullopt;
}

}  // namespace trace::graph
