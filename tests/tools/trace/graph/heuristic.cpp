// Copyright 2026 The ai-course-solvers contributors.
// The two tests of a heuristic: is it admissible, and is it consistent?
#include <optional>
#include <utility>
#include <vector>

#include "tests/tools/trace/graph/graph.h"

namespace trace::graph {

// This is Dijkstra's search, backwards from the goals.
std::vector<Cost> true_costs(const Graph& graph) {
  const Id count = graph.nodes.size();
  std::vector<std::vector<std::pair<Id, Cost>>> edges_into(count);
  std::vector<Cost> costs(count, kInfinite);
  Frontier open;
  for (Id id = 0; id < count; ++id) {
    for (const auto& [next, cost] : graph.nodes[id].edges)
      edges_into[next].emplace_back(id, cost);
    if (graph.nodes[id].is_goal) open.emplace(costs[id] = 0, id);
  }
  while (!open.empty()) {
    const auto [cost, id] = open.extract(open.begin()).value();
    for (const auto& [from, step] : edges_into[id]) {
      if (cost + step >= costs[from]) continue;
      open.erase({costs[from], from});
      open.emplace(costs[from] = cost + step, from);
    }
  }
  return costs;
}

Ids overestimated(const Graph& graph) {
  const std::vector<Cost> costs = true_costs(graph);
  Ids ids;
  for (size_t id = 0; id < costs.size(); ++id) {
    if (graph.nodes[id].h > costs[id]) ids.push_back(id);
  }
  return ids;
}

std::optional<std::pair<Id, Id>> inconsistent_edge(const Graph& graph) {
  for (size_t id = 0; id < graph.nodes.size(); ++id) {
    for (const auto& [next, cost] : graph.nodes[id].edges) {
      if (graph.nodes[id].h > sum(cost, graph.nodes[next].h.value_or(0)))
        return {{id, next}};
    }
  }
  return std::nullopt;
}

}  // namespace trace::graph
